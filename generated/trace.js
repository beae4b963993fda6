// Generated from schemas/trace.schema.json by `npm run generate`.
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"TimedEvent","anyOf":[{"title":"ToolCall","type":"object","required":["at","type","tool","target"],"properties":{"at":{"$ref":"#/$defs/time"},"type":{"const":"tool_call"},"tool":{"type":"string"},"target":{"type":"string"},"subagent":{"type":"string"}}},{"title":"ModelRequest","type":"object","required":["at","type","provider","model","ms","inputTokens","cacheReadTokens","cacheWriteTokens","outputTokens"],"properties":{"at":{"$ref":"#/$defs/time"},"type":{"const":"model_request"},"provider":{"type":"string"},"model":{"type":"string"},"ms":{"type":"number","minimum":0},"inputTokens":{"type":"number","minimum":0},"cacheReadTokens":{"type":"number","minimum":0},"cacheWriteTokens":{"type":"number","minimum":0},"outputTokens":{"type":"number","minimum":0},"costUsd":{"type":"number","minimum":0}}},{"title":"BlockedRequest","type":"object","required":["at","type","target","why"],"properties":{"at":{"$ref":"#/$defs/time"},"type":{"const":"blocked_request"},"target":{"type":"string"},"why":{"type":"string"}}},{"title":"SecurityFinding","type":"object","required":["at","type","scanner","problem","critical"],"properties":{"at":{"$ref":"#/$defs/time"},"type":{"const":"finding"},"scanner":{"type":"string"},"problem":{"type":"string"},"critical":{"type":"boolean"}}},{"title":"Touched","type":"object","required":["at","type","path","change"],"properties":{"at":{"$ref":"#/$defs/time"},"type":{"const":"touched"},"path":{"type":"string"},"change":{"type":"string"}}},{"title":"Gate","type":"object","required":["at","type","gate"],"properties":{"at":{"$ref":"#/$defs/time"},"type":{"enum":["gate_pass","gate_fail"]},"gate":{"type":"string"},"note":{"type":"string"}}},{"title":"PhaseStart","type":"object","required":["at","type","phase"],"properties":{"at":{"$ref":"#/$defs/time"},"type":{"const":"phase_start"},"phase":{"type":"string"}}},{"title":"PhaseEnd","type":"object","required":["at","type","phase","ok","ms"],"properties":{"at":{"$ref":"#/$defs/time"},"type":{"const":"phase_end"},"phase":{"type":"string"},"ok":{"type":"boolean"},"ms":{"type":"number","minimum":0}}},{"title":"RunStart","type":"object","required":["at","type","version","id","repo","number","agent","cause","actor"],"properties":{"at":{"$ref":"#/$defs/time"},"type":{"const":"run_start"},"version":{"const":1},"id":{"type":"string","pattern":"^[0-9a-f]{16}$"},"repo":{"type":"string"},"number":{"type":"number","minimum":0},"agent":{"type":"string"},"cause":{"type":"string"},"actor":{"type":"string"}}},{"title":"RunEnd","type":"object","required":["at","type","status"],"properties":{"at":{"$ref":"#/$defs/time"},"type":{"const":"run_end"},"status":{"type":"string"},"reason":{"type":"string"}}},{"title":"AgentStart","type":"object","required":["at","type","runtime"],"properties":{"at":{"$ref":"#/$defs/time"},"type":{"const":"agent_start"},"runtime":{"type":"string"},"provider":{"type":"string"},"model":{"type":"string"},"color":{"type":"string"},"purpose":{"type":"string"}}},{"title":"Applied","type":"object","required":["at","type","description"],"properties":{"at":{"$ref":"#/$defs/time"},"type":{"const":"effect"},"description":{"type":"string"}}},{"title":"Failure","type":"object","required":["at","type","message"],"properties":{"at":{"$ref":"#/$defs/time"},"type":{"const":"error"},"message":{"type":"string"}}},{"title":"Truncated","type":"object","required":["at","type","of"],"properties":{"at":{"$ref":"#/$defs/time"},"type":{"const":"truncated"},"of":{"type":"string"}}}],"$defs":{"time":{"type":"string","pattern":"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"}}};
const schema32 = {"type":"string","pattern":"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"};
const pattern4 = new RegExp("^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$", "u");
const pattern13 = new RegExp("^[0-9a-f]{16}$", "u");
const emptyObj0 = Object.create(null);

function validate20(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate20.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
const _errs0 = errors;
let valid0 = false;
const _errs1 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.at === undefined){
const err0 = {instancePath,schemaPath:"#/anyOf/0/required",keyword:"required",params:{missingProperty: "at"},message:"must have required property '"+"at"+"'",schema:schema31.anyOf[0].required,parentSchema:schema31.anyOf[0],data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.type === undefined){
const err1 = {instancePath,schemaPath:"#/anyOf/0/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'",schema:schema31.anyOf[0].required,parentSchema:schema31.anyOf[0],data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.tool === undefined){
const err2 = {instancePath,schemaPath:"#/anyOf/0/required",keyword:"required",params:{missingProperty: "tool"},message:"must have required property '"+"tool"+"'",schema:schema31.anyOf[0].required,parentSchema:schema31.anyOf[0],data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.target === undefined){
const err3 = {instancePath,schemaPath:"#/anyOf/0/required",keyword:"required",params:{missingProperty: "target"},message:"must have required property '"+"target"+"'",schema:schema31.anyOf[0].required,parentSchema:schema31.anyOf[0],data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data.at !== undefined){
let data0 = data.at;
if(typeof data0 === "string"){
if(!pattern4.test(data0)){
const err4 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"},message:"must match pattern \""+"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"+"\"",schema:"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$",parentSchema:schema32,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data0};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.type !== undefined){
let data1 = data.type;
if("tool_call" !== data1){
const err6 = {instancePath:instancePath+"/type",schemaPath:"#/anyOf/0/properties/type/const",keyword:"const",params:{allowedValue: "tool_call"},message:"must be equal to constant",schema:"tool_call",parentSchema:schema31.anyOf[0].properties.type,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.tool !== undefined){
let data2 = data.tool;
if(typeof data2 !== "string"){
const err7 = {instancePath:instancePath+"/tool",schemaPath:"#/anyOf/0/properties/tool/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[0].properties.tool.type,parentSchema:schema31.anyOf[0].properties.tool,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.target !== undefined){
let data3 = data.target;
if(typeof data3 !== "string"){
const err8 = {instancePath:instancePath+"/target",schemaPath:"#/anyOf/0/properties/target/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[0].properties.target.type,parentSchema:schema31.anyOf[0].properties.target,data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.subagent !== undefined){
let data4 = data.subagent;
if(typeof data4 !== "string"){
const err9 = {instancePath:instancePath+"/subagent",schemaPath:"#/anyOf/0/properties/subagent/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[0].properties.subagent.type,parentSchema:schema31.anyOf[0].properties.subagent,data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
}
else {
const err10 = {instancePath,schemaPath:"#/anyOf/0/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.anyOf[0].type,parentSchema:schema31.anyOf[0],data};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
var _valid0 = _errs1 === errors;
valid0 = valid0 || _valid0;
if(_valid0){
var props0 = Object.create(emptyObj0);
props0.at = true;
props0.type = true;
props0.tool = true;
props0.target = true;
props0.subagent = true;
}
const _errs13 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.at === undefined){
const err11 = {instancePath,schemaPath:"#/anyOf/1/required",keyword:"required",params:{missingProperty: "at"},message:"must have required property '"+"at"+"'",schema:schema31.anyOf[1].required,parentSchema:schema31.anyOf[1],data};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data.type === undefined){
const err12 = {instancePath,schemaPath:"#/anyOf/1/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'",schema:schema31.anyOf[1].required,parentSchema:schema31.anyOf[1],data};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data.provider === undefined){
const err13 = {instancePath,schemaPath:"#/anyOf/1/required",keyword:"required",params:{missingProperty: "provider"},message:"must have required property '"+"provider"+"'",schema:schema31.anyOf[1].required,parentSchema:schema31.anyOf[1],data};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if(data.model === undefined){
const err14 = {instancePath,schemaPath:"#/anyOf/1/required",keyword:"required",params:{missingProperty: "model"},message:"must have required property '"+"model"+"'",schema:schema31.anyOf[1].required,parentSchema:schema31.anyOf[1],data};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(data.ms === undefined){
const err15 = {instancePath,schemaPath:"#/anyOf/1/required",keyword:"required",params:{missingProperty: "ms"},message:"must have required property '"+"ms"+"'",schema:schema31.anyOf[1].required,parentSchema:schema31.anyOf[1],data};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(data.inputTokens === undefined){
const err16 = {instancePath,schemaPath:"#/anyOf/1/required",keyword:"required",params:{missingProperty: "inputTokens"},message:"must have required property '"+"inputTokens"+"'",schema:schema31.anyOf[1].required,parentSchema:schema31.anyOf[1],data};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
if(data.cacheReadTokens === undefined){
const err17 = {instancePath,schemaPath:"#/anyOf/1/required",keyword:"required",params:{missingProperty: "cacheReadTokens"},message:"must have required property '"+"cacheReadTokens"+"'",schema:schema31.anyOf[1].required,parentSchema:schema31.anyOf[1],data};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data.cacheWriteTokens === undefined){
const err18 = {instancePath,schemaPath:"#/anyOf/1/required",keyword:"required",params:{missingProperty: "cacheWriteTokens"},message:"must have required property '"+"cacheWriteTokens"+"'",schema:schema31.anyOf[1].required,parentSchema:schema31.anyOf[1],data};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if(data.outputTokens === undefined){
const err19 = {instancePath,schemaPath:"#/anyOf/1/required",keyword:"required",params:{missingProperty: "outputTokens"},message:"must have required property '"+"outputTokens"+"'",schema:schema31.anyOf[1].required,parentSchema:schema31.anyOf[1],data};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if(data.at !== undefined){
let data5 = data.at;
if(typeof data5 === "string"){
if(!pattern4.test(data5)){
const err20 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"},message:"must match pattern \""+"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"+"\"",schema:"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$",parentSchema:schema32,data:data5};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
else {
const err21 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data5};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
if(data.type !== undefined){
let data6 = data.type;
if("model_request" !== data6){
const err22 = {instancePath:instancePath+"/type",schemaPath:"#/anyOf/1/properties/type/const",keyword:"const",params:{allowedValue: "model_request"},message:"must be equal to constant",schema:"model_request",parentSchema:schema31.anyOf[1].properties.type,data:data6};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data.provider !== undefined){
let data7 = data.provider;
if(typeof data7 !== "string"){
const err23 = {instancePath:instancePath+"/provider",schemaPath:"#/anyOf/1/properties/provider/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[1].properties.provider.type,parentSchema:schema31.anyOf[1].properties.provider,data:data7};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data.model !== undefined){
let data8 = data.model;
if(typeof data8 !== "string"){
const err24 = {instancePath:instancePath+"/model",schemaPath:"#/anyOf/1/properties/model/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[1].properties.model.type,parentSchema:schema31.anyOf[1].properties.model,data:data8};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
if(data.ms !== undefined){
let data9 = data.ms;
if((typeof data9 == "number") && (isFinite(data9))){
if(data9 < 0 || isNaN(data9)){
const err25 = {instancePath:instancePath+"/ms",schemaPath:"#/anyOf/1/properties/ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.anyOf[1].properties.ms,data:data9};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
else {
const err26 = {instancePath:instancePath+"/ms",schemaPath:"#/anyOf/1/properties/ms/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.anyOf[1].properties.ms.type,parentSchema:schema31.anyOf[1].properties.ms,data:data9};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data.inputTokens !== undefined){
let data10 = data.inputTokens;
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 < 0 || isNaN(data10)){
const err27 = {instancePath:instancePath+"/inputTokens",schemaPath:"#/anyOf/1/properties/inputTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.anyOf[1].properties.inputTokens,data:data10};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
else {
const err28 = {instancePath:instancePath+"/inputTokens",schemaPath:"#/anyOf/1/properties/inputTokens/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.anyOf[1].properties.inputTokens.type,parentSchema:schema31.anyOf[1].properties.inputTokens,data:data10};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
if(data.cacheReadTokens !== undefined){
let data11 = data.cacheReadTokens;
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 < 0 || isNaN(data11)){
const err29 = {instancePath:instancePath+"/cacheReadTokens",schemaPath:"#/anyOf/1/properties/cacheReadTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.anyOf[1].properties.cacheReadTokens,data:data11};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
else {
const err30 = {instancePath:instancePath+"/cacheReadTokens",schemaPath:"#/anyOf/1/properties/cacheReadTokens/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.anyOf[1].properties.cacheReadTokens.type,parentSchema:schema31.anyOf[1].properties.cacheReadTokens,data:data11};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
if(data.cacheWriteTokens !== undefined){
let data12 = data.cacheWriteTokens;
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 < 0 || isNaN(data12)){
const err31 = {instancePath:instancePath+"/cacheWriteTokens",schemaPath:"#/anyOf/1/properties/cacheWriteTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.anyOf[1].properties.cacheWriteTokens,data:data12};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
else {
const err32 = {instancePath:instancePath+"/cacheWriteTokens",schemaPath:"#/anyOf/1/properties/cacheWriteTokens/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.anyOf[1].properties.cacheWriteTokens.type,parentSchema:schema31.anyOf[1].properties.cacheWriteTokens,data:data12};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
if(data.outputTokens !== undefined){
let data13 = data.outputTokens;
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 < 0 || isNaN(data13)){
const err33 = {instancePath:instancePath+"/outputTokens",schemaPath:"#/anyOf/1/properties/outputTokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.anyOf[1].properties.outputTokens,data:data13};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
else {
const err34 = {instancePath:instancePath+"/outputTokens",schemaPath:"#/anyOf/1/properties/outputTokens/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.anyOf[1].properties.outputTokens.type,parentSchema:schema31.anyOf[1].properties.outputTokens,data:data13};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
if(data.costUsd !== undefined){
let data14 = data.costUsd;
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 < 0 || isNaN(data14)){
const err35 = {instancePath:instancePath+"/costUsd",schemaPath:"#/anyOf/1/properties/costUsd/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.anyOf[1].properties.costUsd,data:data14};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
else {
const err36 = {instancePath:instancePath+"/costUsd",schemaPath:"#/anyOf/1/properties/costUsd/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.anyOf[1].properties.costUsd.type,parentSchema:schema31.anyOf[1].properties.costUsd,data:data14};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
}
else {
const err37 = {instancePath,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.anyOf[1].type,parentSchema:schema31.anyOf[1],data};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
var _valid0 = _errs13 === errors;
valid0 = valid0 || _valid0;
if(_valid0){
if(props0 !== true){
props0 = props0 || Object.create(emptyObj0);
props0.at = true;
props0.type = true;
props0.provider = true;
props0.model = true;
props0.ms = true;
props0.inputTokens = true;
props0.cacheReadTokens = true;
props0.cacheWriteTokens = true;
props0.outputTokens = true;
props0.costUsd = true;
}
}
const _errs35 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.at === undefined){
const err38 = {instancePath,schemaPath:"#/anyOf/2/required",keyword:"required",params:{missingProperty: "at"},message:"must have required property '"+"at"+"'",schema:schema31.anyOf[2].required,parentSchema:schema31.anyOf[2],data};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
if(data.type === undefined){
const err39 = {instancePath,schemaPath:"#/anyOf/2/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'",schema:schema31.anyOf[2].required,parentSchema:schema31.anyOf[2],data};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
if(data.target === undefined){
const err40 = {instancePath,schemaPath:"#/anyOf/2/required",keyword:"required",params:{missingProperty: "target"},message:"must have required property '"+"target"+"'",schema:schema31.anyOf[2].required,parentSchema:schema31.anyOf[2],data};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
if(data.why === undefined){
const err41 = {instancePath,schemaPath:"#/anyOf/2/required",keyword:"required",params:{missingProperty: "why"},message:"must have required property '"+"why"+"'",schema:schema31.anyOf[2].required,parentSchema:schema31.anyOf[2],data};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
if(data.at !== undefined){
let data15 = data.at;
if(typeof data15 === "string"){
if(!pattern4.test(data15)){
const err42 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"},message:"must match pattern \""+"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"+"\"",schema:"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$",parentSchema:schema32,data:data15};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
else {
const err43 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data15};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
if(data.type !== undefined){
let data16 = data.type;
if("blocked_request" !== data16){
const err44 = {instancePath:instancePath+"/type",schemaPath:"#/anyOf/2/properties/type/const",keyword:"const",params:{allowedValue: "blocked_request"},message:"must be equal to constant",schema:"blocked_request",parentSchema:schema31.anyOf[2].properties.type,data:data16};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
}
if(data.target !== undefined){
let data17 = data.target;
if(typeof data17 !== "string"){
const err45 = {instancePath:instancePath+"/target",schemaPath:"#/anyOf/2/properties/target/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[2].properties.target.type,parentSchema:schema31.anyOf[2].properties.target,data:data17};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
}
if(data.why !== undefined){
let data18 = data.why;
if(typeof data18 !== "string"){
const err46 = {instancePath:instancePath+"/why",schemaPath:"#/anyOf/2/properties/why/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[2].properties.why.type,parentSchema:schema31.anyOf[2].properties.why,data:data18};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
}
else {
const err47 = {instancePath,schemaPath:"#/anyOf/2/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.anyOf[2].type,parentSchema:schema31.anyOf[2],data};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
var _valid0 = _errs35 === errors;
valid0 = valid0 || _valid0;
if(_valid0){
if(props0 !== true){
props0 = props0 || Object.create(emptyObj0);
props0.at = true;
props0.type = true;
props0.target = true;
props0.why = true;
}
}
const _errs45 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.at === undefined){
const err48 = {instancePath,schemaPath:"#/anyOf/3/required",keyword:"required",params:{missingProperty: "at"},message:"must have required property '"+"at"+"'",schema:schema31.anyOf[3].required,parentSchema:schema31.anyOf[3],data};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
if(data.type === undefined){
const err49 = {instancePath,schemaPath:"#/anyOf/3/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'",schema:schema31.anyOf[3].required,parentSchema:schema31.anyOf[3],data};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
if(data.scanner === undefined){
const err50 = {instancePath,schemaPath:"#/anyOf/3/required",keyword:"required",params:{missingProperty: "scanner"},message:"must have required property '"+"scanner"+"'",schema:schema31.anyOf[3].required,parentSchema:schema31.anyOf[3],data};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
if(data.problem === undefined){
const err51 = {instancePath,schemaPath:"#/anyOf/3/required",keyword:"required",params:{missingProperty: "problem"},message:"must have required property '"+"problem"+"'",schema:schema31.anyOf[3].required,parentSchema:schema31.anyOf[3],data};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
if(data.critical === undefined){
const err52 = {instancePath,schemaPath:"#/anyOf/3/required",keyword:"required",params:{missingProperty: "critical"},message:"must have required property '"+"critical"+"'",schema:schema31.anyOf[3].required,parentSchema:schema31.anyOf[3],data};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
if(data.at !== undefined){
let data19 = data.at;
if(typeof data19 === "string"){
if(!pattern4.test(data19)){
const err53 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"},message:"must match pattern \""+"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"+"\"",schema:"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$",parentSchema:schema32,data:data19};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
}
else {
const err54 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data19};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
}
if(data.type !== undefined){
let data20 = data.type;
if("finding" !== data20){
const err55 = {instancePath:instancePath+"/type",schemaPath:"#/anyOf/3/properties/type/const",keyword:"const",params:{allowedValue: "finding"},message:"must be equal to constant",schema:"finding",parentSchema:schema31.anyOf[3].properties.type,data:data20};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
}
if(data.scanner !== undefined){
let data21 = data.scanner;
if(typeof data21 !== "string"){
const err56 = {instancePath:instancePath+"/scanner",schemaPath:"#/anyOf/3/properties/scanner/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[3].properties.scanner.type,parentSchema:schema31.anyOf[3].properties.scanner,data:data21};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
}
if(data.problem !== undefined){
let data22 = data.problem;
if(typeof data22 !== "string"){
const err57 = {instancePath:instancePath+"/problem",schemaPath:"#/anyOf/3/properties/problem/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[3].properties.problem.type,parentSchema:schema31.anyOf[3].properties.problem,data:data22};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
}
if(data.critical !== undefined){
let data23 = data.critical;
if(typeof data23 !== "boolean"){
const err58 = {instancePath:instancePath+"/critical",schemaPath:"#/anyOf/3/properties/critical/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.anyOf[3].properties.critical.type,parentSchema:schema31.anyOf[3].properties.critical,data:data23};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
}
}
else {
const err59 = {instancePath,schemaPath:"#/anyOf/3/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.anyOf[3].type,parentSchema:schema31.anyOf[3],data};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
var _valid0 = _errs45 === errors;
valid0 = valid0 || _valid0;
if(_valid0){
if(props0 !== true){
props0 = props0 || Object.create(emptyObj0);
props0.at = true;
props0.type = true;
props0.scanner = true;
props0.problem = true;
props0.critical = true;
}
}
const _errs57 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.at === undefined){
const err60 = {instancePath,schemaPath:"#/anyOf/4/required",keyword:"required",params:{missingProperty: "at"},message:"must have required property '"+"at"+"'",schema:schema31.anyOf[4].required,parentSchema:schema31.anyOf[4],data};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
if(data.type === undefined){
const err61 = {instancePath,schemaPath:"#/anyOf/4/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'",schema:schema31.anyOf[4].required,parentSchema:schema31.anyOf[4],data};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
if(data.path === undefined){
const err62 = {instancePath,schemaPath:"#/anyOf/4/required",keyword:"required",params:{missingProperty: "path"},message:"must have required property '"+"path"+"'",schema:schema31.anyOf[4].required,parentSchema:schema31.anyOf[4],data};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
if(data.change === undefined){
const err63 = {instancePath,schemaPath:"#/anyOf/4/required",keyword:"required",params:{missingProperty: "change"},message:"must have required property '"+"change"+"'",schema:schema31.anyOf[4].required,parentSchema:schema31.anyOf[4],data};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
if(data.at !== undefined){
let data24 = data.at;
if(typeof data24 === "string"){
if(!pattern4.test(data24)){
const err64 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"},message:"must match pattern \""+"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"+"\"",schema:"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$",parentSchema:schema32,data:data24};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
}
else {
const err65 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data24};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
}
if(data.type !== undefined){
let data25 = data.type;
if("touched" !== data25){
const err66 = {instancePath:instancePath+"/type",schemaPath:"#/anyOf/4/properties/type/const",keyword:"const",params:{allowedValue: "touched"},message:"must be equal to constant",schema:"touched",parentSchema:schema31.anyOf[4].properties.type,data:data25};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
}
if(data.path !== undefined){
let data26 = data.path;
if(typeof data26 !== "string"){
const err67 = {instancePath:instancePath+"/path",schemaPath:"#/anyOf/4/properties/path/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[4].properties.path.type,parentSchema:schema31.anyOf[4].properties.path,data:data26};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
}
if(data.change !== undefined){
let data27 = data.change;
if(typeof data27 !== "string"){
const err68 = {instancePath:instancePath+"/change",schemaPath:"#/anyOf/4/properties/change/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[4].properties.change.type,parentSchema:schema31.anyOf[4].properties.change,data:data27};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
}
}
else {
const err69 = {instancePath,schemaPath:"#/anyOf/4/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.anyOf[4].type,parentSchema:schema31.anyOf[4],data};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
var _valid0 = _errs57 === errors;
valid0 = valid0 || _valid0;
if(_valid0){
if(props0 !== true){
props0 = props0 || Object.create(emptyObj0);
props0.at = true;
props0.type = true;
props0.path = true;
props0.change = true;
}
}
const _errs67 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.at === undefined){
const err70 = {instancePath,schemaPath:"#/anyOf/5/required",keyword:"required",params:{missingProperty: "at"},message:"must have required property '"+"at"+"'",schema:schema31.anyOf[5].required,parentSchema:schema31.anyOf[5],data};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
if(data.type === undefined){
const err71 = {instancePath,schemaPath:"#/anyOf/5/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'",schema:schema31.anyOf[5].required,parentSchema:schema31.anyOf[5],data};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
if(data.gate === undefined){
const err72 = {instancePath,schemaPath:"#/anyOf/5/required",keyword:"required",params:{missingProperty: "gate"},message:"must have required property '"+"gate"+"'",schema:schema31.anyOf[5].required,parentSchema:schema31.anyOf[5],data};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
if(data.at !== undefined){
let data28 = data.at;
if(typeof data28 === "string"){
if(!pattern4.test(data28)){
const err73 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"},message:"must match pattern \""+"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"+"\"",schema:"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$",parentSchema:schema32,data:data28};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
}
else {
const err74 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data28};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
}
if(data.type !== undefined){
let data29 = data.type;
if(!((data29 === "gate_pass") || (data29 === "gate_fail"))){
const err75 = {instancePath:instancePath+"/type",schemaPath:"#/anyOf/5/properties/type/enum",keyword:"enum",params:{allowedValues: schema31.anyOf[5].properties.type.enum},message:"must be equal to one of the allowed values",schema:schema31.anyOf[5].properties.type.enum,parentSchema:schema31.anyOf[5].properties.type,data:data29};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
}
if(data.gate !== undefined){
let data30 = data.gate;
if(typeof data30 !== "string"){
const err76 = {instancePath:instancePath+"/gate",schemaPath:"#/anyOf/5/properties/gate/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[5].properties.gate.type,parentSchema:schema31.anyOf[5].properties.gate,data:data30};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
}
if(data.note !== undefined){
let data31 = data.note;
if(typeof data31 !== "string"){
const err77 = {instancePath:instancePath+"/note",schemaPath:"#/anyOf/5/properties/note/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[5].properties.note.type,parentSchema:schema31.anyOf[5].properties.note,data:data31};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
}
}
else {
const err78 = {instancePath,schemaPath:"#/anyOf/5/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.anyOf[5].type,parentSchema:schema31.anyOf[5],data};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
var _valid0 = _errs67 === errors;
valid0 = valid0 || _valid0;
if(_valid0){
if(props0 !== true){
props0 = props0 || Object.create(emptyObj0);
props0.at = true;
props0.type = true;
props0.gate = true;
props0.note = true;
}
}
const _errs77 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.at === undefined){
const err79 = {instancePath,schemaPath:"#/anyOf/6/required",keyword:"required",params:{missingProperty: "at"},message:"must have required property '"+"at"+"'",schema:schema31.anyOf[6].required,parentSchema:schema31.anyOf[6],data};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
if(data.type === undefined){
const err80 = {instancePath,schemaPath:"#/anyOf/6/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'",schema:schema31.anyOf[6].required,parentSchema:schema31.anyOf[6],data};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
if(data.phase === undefined){
const err81 = {instancePath,schemaPath:"#/anyOf/6/required",keyword:"required",params:{missingProperty: "phase"},message:"must have required property '"+"phase"+"'",schema:schema31.anyOf[6].required,parentSchema:schema31.anyOf[6],data};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
if(data.at !== undefined){
let data32 = data.at;
if(typeof data32 === "string"){
if(!pattern4.test(data32)){
const err82 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"},message:"must match pattern \""+"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"+"\"",schema:"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$",parentSchema:schema32,data:data32};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
}
else {
const err83 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data32};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
}
if(data.type !== undefined){
let data33 = data.type;
if("phase_start" !== data33){
const err84 = {instancePath:instancePath+"/type",schemaPath:"#/anyOf/6/properties/type/const",keyword:"const",params:{allowedValue: "phase_start"},message:"must be equal to constant",schema:"phase_start",parentSchema:schema31.anyOf[6].properties.type,data:data33};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
}
if(data.phase !== undefined){
let data34 = data.phase;
if(typeof data34 !== "string"){
const err85 = {instancePath:instancePath+"/phase",schemaPath:"#/anyOf/6/properties/phase/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[6].properties.phase.type,parentSchema:schema31.anyOf[6].properties.phase,data:data34};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
}
}
else {
const err86 = {instancePath,schemaPath:"#/anyOf/6/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.anyOf[6].type,parentSchema:schema31.anyOf[6],data};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
var _valid0 = _errs77 === errors;
valid0 = valid0 || _valid0;
if(_valid0){
if(props0 !== true){
props0 = props0 || Object.create(emptyObj0);
props0.at = true;
props0.type = true;
props0.phase = true;
}
}
const _errs85 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.at === undefined){
const err87 = {instancePath,schemaPath:"#/anyOf/7/required",keyword:"required",params:{missingProperty: "at"},message:"must have required property '"+"at"+"'",schema:schema31.anyOf[7].required,parentSchema:schema31.anyOf[7],data};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
if(data.type === undefined){
const err88 = {instancePath,schemaPath:"#/anyOf/7/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'",schema:schema31.anyOf[7].required,parentSchema:schema31.anyOf[7],data};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
if(data.phase === undefined){
const err89 = {instancePath,schemaPath:"#/anyOf/7/required",keyword:"required",params:{missingProperty: "phase"},message:"must have required property '"+"phase"+"'",schema:schema31.anyOf[7].required,parentSchema:schema31.anyOf[7],data};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
if(data.ok === undefined){
const err90 = {instancePath,schemaPath:"#/anyOf/7/required",keyword:"required",params:{missingProperty: "ok"},message:"must have required property '"+"ok"+"'",schema:schema31.anyOf[7].required,parentSchema:schema31.anyOf[7],data};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
if(data.ms === undefined){
const err91 = {instancePath,schemaPath:"#/anyOf/7/required",keyword:"required",params:{missingProperty: "ms"},message:"must have required property '"+"ms"+"'",schema:schema31.anyOf[7].required,parentSchema:schema31.anyOf[7],data};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
if(data.at !== undefined){
let data35 = data.at;
if(typeof data35 === "string"){
if(!pattern4.test(data35)){
const err92 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"},message:"must match pattern \""+"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"+"\"",schema:"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$",parentSchema:schema32,data:data35};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
}
else {
const err93 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data35};
if(vErrors === null){
vErrors = [err93];
}
else {
vErrors.push(err93);
}
errors++;
}
}
if(data.type !== undefined){
let data36 = data.type;
if("phase_end" !== data36){
const err94 = {instancePath:instancePath+"/type",schemaPath:"#/anyOf/7/properties/type/const",keyword:"const",params:{allowedValue: "phase_end"},message:"must be equal to constant",schema:"phase_end",parentSchema:schema31.anyOf[7].properties.type,data:data36};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
}
if(data.phase !== undefined){
let data37 = data.phase;
if(typeof data37 !== "string"){
const err95 = {instancePath:instancePath+"/phase",schemaPath:"#/anyOf/7/properties/phase/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[7].properties.phase.type,parentSchema:schema31.anyOf[7].properties.phase,data:data37};
if(vErrors === null){
vErrors = [err95];
}
else {
vErrors.push(err95);
}
errors++;
}
}
if(data.ok !== undefined){
let data38 = data.ok;
if(typeof data38 !== "boolean"){
const err96 = {instancePath:instancePath+"/ok",schemaPath:"#/anyOf/7/properties/ok/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.anyOf[7].properties.ok.type,parentSchema:schema31.anyOf[7].properties.ok,data:data38};
if(vErrors === null){
vErrors = [err96];
}
else {
vErrors.push(err96);
}
errors++;
}
}
if(data.ms !== undefined){
let data39 = data.ms;
if((typeof data39 == "number") && (isFinite(data39))){
if(data39 < 0 || isNaN(data39)){
const err97 = {instancePath:instancePath+"/ms",schemaPath:"#/anyOf/7/properties/ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.anyOf[7].properties.ms,data:data39};
if(vErrors === null){
vErrors = [err97];
}
else {
vErrors.push(err97);
}
errors++;
}
}
else {
const err98 = {instancePath:instancePath+"/ms",schemaPath:"#/anyOf/7/properties/ms/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.anyOf[7].properties.ms.type,parentSchema:schema31.anyOf[7].properties.ms,data:data39};
if(vErrors === null){
vErrors = [err98];
}
else {
vErrors.push(err98);
}
errors++;
}
}
}
else {
const err99 = {instancePath,schemaPath:"#/anyOf/7/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.anyOf[7].type,parentSchema:schema31.anyOf[7],data};
if(vErrors === null){
vErrors = [err99];
}
else {
vErrors.push(err99);
}
errors++;
}
var _valid0 = _errs85 === errors;
valid0 = valid0 || _valid0;
if(_valid0){
if(props0 !== true){
props0 = props0 || Object.create(emptyObj0);
props0.at = true;
props0.type = true;
props0.phase = true;
props0.ok = true;
props0.ms = true;
}
}
const _errs97 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.at === undefined){
const err100 = {instancePath,schemaPath:"#/anyOf/8/required",keyword:"required",params:{missingProperty: "at"},message:"must have required property '"+"at"+"'",schema:schema31.anyOf[8].required,parentSchema:schema31.anyOf[8],data};
if(vErrors === null){
vErrors = [err100];
}
else {
vErrors.push(err100);
}
errors++;
}
if(data.type === undefined){
const err101 = {instancePath,schemaPath:"#/anyOf/8/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'",schema:schema31.anyOf[8].required,parentSchema:schema31.anyOf[8],data};
if(vErrors === null){
vErrors = [err101];
}
else {
vErrors.push(err101);
}
errors++;
}
if(data.version === undefined){
const err102 = {instancePath,schemaPath:"#/anyOf/8/required",keyword:"required",params:{missingProperty: "version"},message:"must have required property '"+"version"+"'",schema:schema31.anyOf[8].required,parentSchema:schema31.anyOf[8],data};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
if(data.id === undefined){
const err103 = {instancePath,schemaPath:"#/anyOf/8/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema31.anyOf[8].required,parentSchema:schema31.anyOf[8],data};
if(vErrors === null){
vErrors = [err103];
}
else {
vErrors.push(err103);
}
errors++;
}
if(data.repo === undefined){
const err104 = {instancePath,schemaPath:"#/anyOf/8/required",keyword:"required",params:{missingProperty: "repo"},message:"must have required property '"+"repo"+"'",schema:schema31.anyOf[8].required,parentSchema:schema31.anyOf[8],data};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
}
errors++;
}
if(data.number === undefined){
const err105 = {instancePath,schemaPath:"#/anyOf/8/required",keyword:"required",params:{missingProperty: "number"},message:"must have required property '"+"number"+"'",schema:schema31.anyOf[8].required,parentSchema:schema31.anyOf[8],data};
if(vErrors === null){
vErrors = [err105];
}
else {
vErrors.push(err105);
}
errors++;
}
if(data.agent === undefined){
const err106 = {instancePath,schemaPath:"#/anyOf/8/required",keyword:"required",params:{missingProperty: "agent"},message:"must have required property '"+"agent"+"'",schema:schema31.anyOf[8].required,parentSchema:schema31.anyOf[8],data};
if(vErrors === null){
vErrors = [err106];
}
else {
vErrors.push(err106);
}
errors++;
}
if(data.cause === undefined){
const err107 = {instancePath,schemaPath:"#/anyOf/8/required",keyword:"required",params:{missingProperty: "cause"},message:"must have required property '"+"cause"+"'",schema:schema31.anyOf[8].required,parentSchema:schema31.anyOf[8],data};
if(vErrors === null){
vErrors = [err107];
}
else {
vErrors.push(err107);
}
errors++;
}
if(data.actor === undefined){
const err108 = {instancePath,schemaPath:"#/anyOf/8/required",keyword:"required",params:{missingProperty: "actor"},message:"must have required property '"+"actor"+"'",schema:schema31.anyOf[8].required,parentSchema:schema31.anyOf[8],data};
if(vErrors === null){
vErrors = [err108];
}
else {
vErrors.push(err108);
}
errors++;
}
if(data.at !== undefined){
let data40 = data.at;
if(typeof data40 === "string"){
if(!pattern4.test(data40)){
const err109 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"},message:"must match pattern \""+"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"+"\"",schema:"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$",parentSchema:schema32,data:data40};
if(vErrors === null){
vErrors = [err109];
}
else {
vErrors.push(err109);
}
errors++;
}
}
else {
const err110 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data40};
if(vErrors === null){
vErrors = [err110];
}
else {
vErrors.push(err110);
}
errors++;
}
}
if(data.type !== undefined){
let data41 = data.type;
if("run_start" !== data41){
const err111 = {instancePath:instancePath+"/type",schemaPath:"#/anyOf/8/properties/type/const",keyword:"const",params:{allowedValue: "run_start"},message:"must be equal to constant",schema:"run_start",parentSchema:schema31.anyOf[8].properties.type,data:data41};
if(vErrors === null){
vErrors = [err111];
}
else {
vErrors.push(err111);
}
errors++;
}
}
if(data.version !== undefined){
let data42 = data.version;
if(1 !== data42){
const err112 = {instancePath:instancePath+"/version",schemaPath:"#/anyOf/8/properties/version/const",keyword:"const",params:{allowedValue: 1},message:"must be equal to constant",schema:1,parentSchema:schema31.anyOf[8].properties.version,data:data42};
if(vErrors === null){
vErrors = [err112];
}
else {
vErrors.push(err112);
}
errors++;
}
}
if(data.id !== undefined){
let data43 = data.id;
if(typeof data43 === "string"){
if(!pattern13.test(data43)){
const err113 = {instancePath:instancePath+"/id",schemaPath:"#/anyOf/8/properties/id/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{16}$"},message:"must match pattern \""+"^[0-9a-f]{16}$"+"\"",schema:"^[0-9a-f]{16}$",parentSchema:schema31.anyOf[8].properties.id,data:data43};
if(vErrors === null){
vErrors = [err113];
}
else {
vErrors.push(err113);
}
errors++;
}
}
else {
const err114 = {instancePath:instancePath+"/id",schemaPath:"#/anyOf/8/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[8].properties.id.type,parentSchema:schema31.anyOf[8].properties.id,data:data43};
if(vErrors === null){
vErrors = [err114];
}
else {
vErrors.push(err114);
}
errors++;
}
}
if(data.repo !== undefined){
let data44 = data.repo;
if(typeof data44 !== "string"){
const err115 = {instancePath:instancePath+"/repo",schemaPath:"#/anyOf/8/properties/repo/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[8].properties.repo.type,parentSchema:schema31.anyOf[8].properties.repo,data:data44};
if(vErrors === null){
vErrors = [err115];
}
else {
vErrors.push(err115);
}
errors++;
}
}
if(data.number !== undefined){
let data45 = data.number;
if((typeof data45 == "number") && (isFinite(data45))){
if(data45 < 0 || isNaN(data45)){
const err116 = {instancePath:instancePath+"/number",schemaPath:"#/anyOf/8/properties/number/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.anyOf[8].properties.number,data:data45};
if(vErrors === null){
vErrors = [err116];
}
else {
vErrors.push(err116);
}
errors++;
}
}
else {
const err117 = {instancePath:instancePath+"/number",schemaPath:"#/anyOf/8/properties/number/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.anyOf[8].properties.number.type,parentSchema:schema31.anyOf[8].properties.number,data:data45};
if(vErrors === null){
vErrors = [err117];
}
else {
vErrors.push(err117);
}
errors++;
}
}
if(data.agent !== undefined){
let data46 = data.agent;
if(typeof data46 !== "string"){
const err118 = {instancePath:instancePath+"/agent",schemaPath:"#/anyOf/8/properties/agent/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[8].properties.agent.type,parentSchema:schema31.anyOf[8].properties.agent,data:data46};
if(vErrors === null){
vErrors = [err118];
}
else {
vErrors.push(err118);
}
errors++;
}
}
if(data.cause !== undefined){
let data47 = data.cause;
if(typeof data47 !== "string"){
const err119 = {instancePath:instancePath+"/cause",schemaPath:"#/anyOf/8/properties/cause/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[8].properties.cause.type,parentSchema:schema31.anyOf[8].properties.cause,data:data47};
if(vErrors === null){
vErrors = [err119];
}
else {
vErrors.push(err119);
}
errors++;
}
}
if(data.actor !== undefined){
let data48 = data.actor;
if(typeof data48 !== "string"){
const err120 = {instancePath:instancePath+"/actor",schemaPath:"#/anyOf/8/properties/actor/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[8].properties.actor.type,parentSchema:schema31.anyOf[8].properties.actor,data:data48};
if(vErrors === null){
vErrors = [err120];
}
else {
vErrors.push(err120);
}
errors++;
}
}
}
else {
const err121 = {instancePath,schemaPath:"#/anyOf/8/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.anyOf[8].type,parentSchema:schema31.anyOf[8],data};
if(vErrors === null){
vErrors = [err121];
}
else {
vErrors.push(err121);
}
errors++;
}
var _valid0 = _errs97 === errors;
valid0 = valid0 || _valid0;
if(_valid0){
if(props0 !== true){
props0 = props0 || Object.create(emptyObj0);
props0.at = true;
props0.type = true;
props0.version = true;
props0.id = true;
props0.repo = true;
props0.number = true;
props0.agent = true;
props0.cause = true;
props0.actor = true;
}
}
const _errs116 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.at === undefined){
const err122 = {instancePath,schemaPath:"#/anyOf/9/required",keyword:"required",params:{missingProperty: "at"},message:"must have required property '"+"at"+"'",schema:schema31.anyOf[9].required,parentSchema:schema31.anyOf[9],data};
if(vErrors === null){
vErrors = [err122];
}
else {
vErrors.push(err122);
}
errors++;
}
if(data.type === undefined){
const err123 = {instancePath,schemaPath:"#/anyOf/9/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'",schema:schema31.anyOf[9].required,parentSchema:schema31.anyOf[9],data};
if(vErrors === null){
vErrors = [err123];
}
else {
vErrors.push(err123);
}
errors++;
}
if(data.status === undefined){
const err124 = {instancePath,schemaPath:"#/anyOf/9/required",keyword:"required",params:{missingProperty: "status"},message:"must have required property '"+"status"+"'",schema:schema31.anyOf[9].required,parentSchema:schema31.anyOf[9],data};
if(vErrors === null){
vErrors = [err124];
}
else {
vErrors.push(err124);
}
errors++;
}
if(data.at !== undefined){
let data49 = data.at;
if(typeof data49 === "string"){
if(!pattern4.test(data49)){
const err125 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"},message:"must match pattern \""+"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"+"\"",schema:"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$",parentSchema:schema32,data:data49};
if(vErrors === null){
vErrors = [err125];
}
else {
vErrors.push(err125);
}
errors++;
}
}
else {
const err126 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data49};
if(vErrors === null){
vErrors = [err126];
}
else {
vErrors.push(err126);
}
errors++;
}
}
if(data.type !== undefined){
let data50 = data.type;
if("run_end" !== data50){
const err127 = {instancePath:instancePath+"/type",schemaPath:"#/anyOf/9/properties/type/const",keyword:"const",params:{allowedValue: "run_end"},message:"must be equal to constant",schema:"run_end",parentSchema:schema31.anyOf[9].properties.type,data:data50};
if(vErrors === null){
vErrors = [err127];
}
else {
vErrors.push(err127);
}
errors++;
}
}
if(data.status !== undefined){
let data51 = data.status;
if(typeof data51 !== "string"){
const err128 = {instancePath:instancePath+"/status",schemaPath:"#/anyOf/9/properties/status/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[9].properties.status.type,parentSchema:schema31.anyOf[9].properties.status,data:data51};
if(vErrors === null){
vErrors = [err128];
}
else {
vErrors.push(err128);
}
errors++;
}
}
if(data.reason !== undefined){
let data52 = data.reason;
if(typeof data52 !== "string"){
const err129 = {instancePath:instancePath+"/reason",schemaPath:"#/anyOf/9/properties/reason/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[9].properties.reason.type,parentSchema:schema31.anyOf[9].properties.reason,data:data52};
if(vErrors === null){
vErrors = [err129];
}
else {
vErrors.push(err129);
}
errors++;
}
}
}
else {
const err130 = {instancePath,schemaPath:"#/anyOf/9/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.anyOf[9].type,parentSchema:schema31.anyOf[9],data};
if(vErrors === null){
vErrors = [err130];
}
else {
vErrors.push(err130);
}
errors++;
}
var _valid0 = _errs116 === errors;
valid0 = valid0 || _valid0;
if(_valid0){
if(props0 !== true){
props0 = props0 || Object.create(emptyObj0);
props0.at = true;
props0.type = true;
props0.status = true;
props0.reason = true;
}
}
const _errs126 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.at === undefined){
const err131 = {instancePath,schemaPath:"#/anyOf/10/required",keyword:"required",params:{missingProperty: "at"},message:"must have required property '"+"at"+"'",schema:schema31.anyOf[10].required,parentSchema:schema31.anyOf[10],data};
if(vErrors === null){
vErrors = [err131];
}
else {
vErrors.push(err131);
}
errors++;
}
if(data.type === undefined){
const err132 = {instancePath,schemaPath:"#/anyOf/10/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'",schema:schema31.anyOf[10].required,parentSchema:schema31.anyOf[10],data};
if(vErrors === null){
vErrors = [err132];
}
else {
vErrors.push(err132);
}
errors++;
}
if(data.runtime === undefined){
const err133 = {instancePath,schemaPath:"#/anyOf/10/required",keyword:"required",params:{missingProperty: "runtime"},message:"must have required property '"+"runtime"+"'",schema:schema31.anyOf[10].required,parentSchema:schema31.anyOf[10],data};
if(vErrors === null){
vErrors = [err133];
}
else {
vErrors.push(err133);
}
errors++;
}
if(data.at !== undefined){
let data53 = data.at;
if(typeof data53 === "string"){
if(!pattern4.test(data53)){
const err134 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"},message:"must match pattern \""+"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"+"\"",schema:"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$",parentSchema:schema32,data:data53};
if(vErrors === null){
vErrors = [err134];
}
else {
vErrors.push(err134);
}
errors++;
}
}
else {
const err135 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data53};
if(vErrors === null){
vErrors = [err135];
}
else {
vErrors.push(err135);
}
errors++;
}
}
if(data.type !== undefined){
let data54 = data.type;
if("agent_start" !== data54){
const err136 = {instancePath:instancePath+"/type",schemaPath:"#/anyOf/10/properties/type/const",keyword:"const",params:{allowedValue: "agent_start"},message:"must be equal to constant",schema:"agent_start",parentSchema:schema31.anyOf[10].properties.type,data:data54};
if(vErrors === null){
vErrors = [err136];
}
else {
vErrors.push(err136);
}
errors++;
}
}
if(data.runtime !== undefined){
let data55 = data.runtime;
if(typeof data55 !== "string"){
const err137 = {instancePath:instancePath+"/runtime",schemaPath:"#/anyOf/10/properties/runtime/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[10].properties.runtime.type,parentSchema:schema31.anyOf[10].properties.runtime,data:data55};
if(vErrors === null){
vErrors = [err137];
}
else {
vErrors.push(err137);
}
errors++;
}
}
if(data.provider !== undefined){
let data56 = data.provider;
if(typeof data56 !== "string"){
const err138 = {instancePath:instancePath+"/provider",schemaPath:"#/anyOf/10/properties/provider/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[10].properties.provider.type,parentSchema:schema31.anyOf[10].properties.provider,data:data56};
if(vErrors === null){
vErrors = [err138];
}
else {
vErrors.push(err138);
}
errors++;
}
}
if(data.model !== undefined){
let data57 = data.model;
if(typeof data57 !== "string"){
const err139 = {instancePath:instancePath+"/model",schemaPath:"#/anyOf/10/properties/model/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[10].properties.model.type,parentSchema:schema31.anyOf[10].properties.model,data:data57};
if(vErrors === null){
vErrors = [err139];
}
else {
vErrors.push(err139);
}
errors++;
}
}
if(data.color !== undefined){
let data58 = data.color;
if(typeof data58 !== "string"){
const err140 = {instancePath:instancePath+"/color",schemaPath:"#/anyOf/10/properties/color/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[10].properties.color.type,parentSchema:schema31.anyOf[10].properties.color,data:data58};
if(vErrors === null){
vErrors = [err140];
}
else {
vErrors.push(err140);
}
errors++;
}
}
if(data.purpose !== undefined){
let data59 = data.purpose;
if(typeof data59 !== "string"){
const err141 = {instancePath:instancePath+"/purpose",schemaPath:"#/anyOf/10/properties/purpose/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[10].properties.purpose.type,parentSchema:schema31.anyOf[10].properties.purpose,data:data59};
if(vErrors === null){
vErrors = [err141];
}
else {
vErrors.push(err141);
}
errors++;
}
}
}
else {
const err142 = {instancePath,schemaPath:"#/anyOf/10/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.anyOf[10].type,parentSchema:schema31.anyOf[10],data};
if(vErrors === null){
vErrors = [err142];
}
else {
vErrors.push(err142);
}
errors++;
}
var _valid0 = _errs126 === errors;
valid0 = valid0 || _valid0;
if(_valid0){
if(props0 !== true){
props0 = props0 || Object.create(emptyObj0);
props0.at = true;
props0.type = true;
props0.runtime = true;
props0.provider = true;
props0.model = true;
props0.color = true;
props0.purpose = true;
}
}
const _errs142 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.at === undefined){
const err143 = {instancePath,schemaPath:"#/anyOf/11/required",keyword:"required",params:{missingProperty: "at"},message:"must have required property '"+"at"+"'",schema:schema31.anyOf[11].required,parentSchema:schema31.anyOf[11],data};
if(vErrors === null){
vErrors = [err143];
}
else {
vErrors.push(err143);
}
errors++;
}
if(data.type === undefined){
const err144 = {instancePath,schemaPath:"#/anyOf/11/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'",schema:schema31.anyOf[11].required,parentSchema:schema31.anyOf[11],data};
if(vErrors === null){
vErrors = [err144];
}
else {
vErrors.push(err144);
}
errors++;
}
if(data.description === undefined){
const err145 = {instancePath,schemaPath:"#/anyOf/11/required",keyword:"required",params:{missingProperty: "description"},message:"must have required property '"+"description"+"'",schema:schema31.anyOf[11].required,parentSchema:schema31.anyOf[11],data};
if(vErrors === null){
vErrors = [err145];
}
else {
vErrors.push(err145);
}
errors++;
}
if(data.at !== undefined){
let data60 = data.at;
if(typeof data60 === "string"){
if(!pattern4.test(data60)){
const err146 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"},message:"must match pattern \""+"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"+"\"",schema:"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$",parentSchema:schema32,data:data60};
if(vErrors === null){
vErrors = [err146];
}
else {
vErrors.push(err146);
}
errors++;
}
}
else {
const err147 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data60};
if(vErrors === null){
vErrors = [err147];
}
else {
vErrors.push(err147);
}
errors++;
}
}
if(data.type !== undefined){
let data61 = data.type;
if("effect" !== data61){
const err148 = {instancePath:instancePath+"/type",schemaPath:"#/anyOf/11/properties/type/const",keyword:"const",params:{allowedValue: "effect"},message:"must be equal to constant",schema:"effect",parentSchema:schema31.anyOf[11].properties.type,data:data61};
if(vErrors === null){
vErrors = [err148];
}
else {
vErrors.push(err148);
}
errors++;
}
}
if(data.description !== undefined){
let data62 = data.description;
if(typeof data62 !== "string"){
const err149 = {instancePath:instancePath+"/description",schemaPath:"#/anyOf/11/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[11].properties.description.type,parentSchema:schema31.anyOf[11].properties.description,data:data62};
if(vErrors === null){
vErrors = [err149];
}
else {
vErrors.push(err149);
}
errors++;
}
}
}
else {
const err150 = {instancePath,schemaPath:"#/anyOf/11/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.anyOf[11].type,parentSchema:schema31.anyOf[11],data};
if(vErrors === null){
vErrors = [err150];
}
else {
vErrors.push(err150);
}
errors++;
}
var _valid0 = _errs142 === errors;
valid0 = valid0 || _valid0;
if(_valid0){
if(props0 !== true){
props0 = props0 || Object.create(emptyObj0);
props0.at = true;
props0.type = true;
props0.description = true;
}
}
const _errs150 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.at === undefined){
const err151 = {instancePath,schemaPath:"#/anyOf/12/required",keyword:"required",params:{missingProperty: "at"},message:"must have required property '"+"at"+"'",schema:schema31.anyOf[12].required,parentSchema:schema31.anyOf[12],data};
if(vErrors === null){
vErrors = [err151];
}
else {
vErrors.push(err151);
}
errors++;
}
if(data.type === undefined){
const err152 = {instancePath,schemaPath:"#/anyOf/12/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'",schema:schema31.anyOf[12].required,parentSchema:schema31.anyOf[12],data};
if(vErrors === null){
vErrors = [err152];
}
else {
vErrors.push(err152);
}
errors++;
}
if(data.message === undefined){
const err153 = {instancePath,schemaPath:"#/anyOf/12/required",keyword:"required",params:{missingProperty: "message"},message:"must have required property '"+"message"+"'",schema:schema31.anyOf[12].required,parentSchema:schema31.anyOf[12],data};
if(vErrors === null){
vErrors = [err153];
}
else {
vErrors.push(err153);
}
errors++;
}
if(data.at !== undefined){
let data63 = data.at;
if(typeof data63 === "string"){
if(!pattern4.test(data63)){
const err154 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"},message:"must match pattern \""+"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"+"\"",schema:"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$",parentSchema:schema32,data:data63};
if(vErrors === null){
vErrors = [err154];
}
else {
vErrors.push(err154);
}
errors++;
}
}
else {
const err155 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data63};
if(vErrors === null){
vErrors = [err155];
}
else {
vErrors.push(err155);
}
errors++;
}
}
if(data.type !== undefined){
let data64 = data.type;
if("error" !== data64){
const err156 = {instancePath:instancePath+"/type",schemaPath:"#/anyOf/12/properties/type/const",keyword:"const",params:{allowedValue: "error"},message:"must be equal to constant",schema:"error",parentSchema:schema31.anyOf[12].properties.type,data:data64};
if(vErrors === null){
vErrors = [err156];
}
else {
vErrors.push(err156);
}
errors++;
}
}
if(data.message !== undefined){
let data65 = data.message;
if(typeof data65 !== "string"){
const err157 = {instancePath:instancePath+"/message",schemaPath:"#/anyOf/12/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[12].properties.message.type,parentSchema:schema31.anyOf[12].properties.message,data:data65};
if(vErrors === null){
vErrors = [err157];
}
else {
vErrors.push(err157);
}
errors++;
}
}
}
else {
const err158 = {instancePath,schemaPath:"#/anyOf/12/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.anyOf[12].type,parentSchema:schema31.anyOf[12],data};
if(vErrors === null){
vErrors = [err158];
}
else {
vErrors.push(err158);
}
errors++;
}
var _valid0 = _errs150 === errors;
valid0 = valid0 || _valid0;
if(_valid0){
if(props0 !== true){
props0 = props0 || Object.create(emptyObj0);
props0.at = true;
props0.type = true;
props0.message = true;
}
}
const _errs158 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.at === undefined){
const err159 = {instancePath,schemaPath:"#/anyOf/13/required",keyword:"required",params:{missingProperty: "at"},message:"must have required property '"+"at"+"'",schema:schema31.anyOf[13].required,parentSchema:schema31.anyOf[13],data};
if(vErrors === null){
vErrors = [err159];
}
else {
vErrors.push(err159);
}
errors++;
}
if(data.type === undefined){
const err160 = {instancePath,schemaPath:"#/anyOf/13/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'",schema:schema31.anyOf[13].required,parentSchema:schema31.anyOf[13],data};
if(vErrors === null){
vErrors = [err160];
}
else {
vErrors.push(err160);
}
errors++;
}
if(data.of === undefined){
const err161 = {instancePath,schemaPath:"#/anyOf/13/required",keyword:"required",params:{missingProperty: "of"},message:"must have required property '"+"of"+"'",schema:schema31.anyOf[13].required,parentSchema:schema31.anyOf[13],data};
if(vErrors === null){
vErrors = [err161];
}
else {
vErrors.push(err161);
}
errors++;
}
if(data.at !== undefined){
let data66 = data.at;
if(typeof data66 === "string"){
if(!pattern4.test(data66)){
const err162 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"},message:"must match pattern \""+"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$"+"\"",schema:"^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$",parentSchema:schema32,data:data66};
if(vErrors === null){
vErrors = [err162];
}
else {
vErrors.push(err162);
}
errors++;
}
}
else {
const err163 = {instancePath:instancePath+"/at",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data66};
if(vErrors === null){
vErrors = [err163];
}
else {
vErrors.push(err163);
}
errors++;
}
}
if(data.type !== undefined){
let data67 = data.type;
if("truncated" !== data67){
const err164 = {instancePath:instancePath+"/type",schemaPath:"#/anyOf/13/properties/type/const",keyword:"const",params:{allowedValue: "truncated"},message:"must be equal to constant",schema:"truncated",parentSchema:schema31.anyOf[13].properties.type,data:data67};
if(vErrors === null){
vErrors = [err164];
}
else {
vErrors.push(err164);
}
errors++;
}
}
if(data.of !== undefined){
let data68 = data.of;
if(typeof data68 !== "string"){
const err165 = {instancePath:instancePath+"/of",schemaPath:"#/anyOf/13/properties/of/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.anyOf[13].properties.of.type,parentSchema:schema31.anyOf[13].properties.of,data:data68};
if(vErrors === null){
vErrors = [err165];
}
else {
vErrors.push(err165);
}
errors++;
}
}
}
else {
const err166 = {instancePath,schemaPath:"#/anyOf/13/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.anyOf[13].type,parentSchema:schema31.anyOf[13],data};
if(vErrors === null){
vErrors = [err166];
}
else {
vErrors.push(err166);
}
errors++;
}
var _valid0 = _errs158 === errors;
valid0 = valid0 || _valid0;
if(_valid0){
if(props0 !== true){
props0 = props0 || Object.create(emptyObj0);
props0.at = true;
props0.type = true;
props0.of = true;
}
}
if(!valid0){
const err167 = {instancePath,schemaPath:"#/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema31.anyOf,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err167];
}
else {
vErrors.push(err167);
}
errors++;
}
else {
errors = _errs0;
if(vErrors !== null){
if(_errs0){
vErrors.length = _errs0;
}
else {
vErrors = null;
}
}
}
validate20.errors = vErrors;
evaluated0.props = props0;
return errors === 0;
}
validate20.evaluated = {"dynamicProps":true,"dynamicItems":false};
