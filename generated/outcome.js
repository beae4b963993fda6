// Generated from schemas/outcome.schema.json by `npm run generate`.
import ucs2length from 'ajv/dist/runtime/ucs2length.js';
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"OutcomeRecord","description":"outcome.json: what the host recorded about one run. The agent's own answer is beside it, in result.json.","type":"object","additionalProperties":false,"required":["version","id","repo","request","configSha","ending","commands","metrics"],"properties":{"version":{"const":1},"id":{"description":"Unique to the run. Markers carry it, so that publishing twice writes once.","type":"string","pattern":"^[0-9a-f]{16}$"},"repo":{"type":"string","maxLength":512},"request":{"type":"object","additionalProperties":false,"required":["agent","role","number","cause","actor"],"properties":{"agent":{"type":"string","pattern":"^[a-zA-Z0-9][a-zA-Z0-9_-]*$"},"role":{"type":"string","pattern":"^[a-z][a-z0-9_-]*$"},"number":{"type":"integer","minimum":1},"cause":{"enum":["command","event","changes-requested","ci-failed","schedule"]},"actor":{"type":"object","additionalProperties":false,"required":["login","bot"],"properties":{"login":{"type":"string"},"bot":{"type":"boolean"}}},"instruction":{"type":"string"},"force":{"type":"boolean"},"commentId":{"type":"integer"},"headSha":{"$ref":"#/$defs/sha"},"handoffKey":{"type":"string","maxLength":200},"event":{"description":"What overlays saw as `event`.","type":"object","additionalProperties":true}}},"configSha":{"description":"The commit that configuration was read from.","$ref":"#/$defs/sha"},"start":{"title":"Start","description":"How things stood when the run began. Absent if it ended before anything was gathered.","type":"object","additionalProperties":false,"required":["headSha","labels"],"properties":{"headSha":{"description":"The commit that the agent was given.","$ref":"#/$defs/sha"},"baseSha":{"description":"The tip of the branch that the work merges into.","$ref":"#/$defs/sha"},"labels":{"type":"array","items":{"type":"string"}},"textDigest":{"description":"Of the title and description that the agent was given.","type":"string","pattern":"^[0-9a-f]{16}$"},"branch":{"description":"The branch that the work goes to.","type":"string","maxLength":255},"branches":{"description":"Remote branches that the run may push to, and where each stood: its leases.","type":"object","additionalProperties":{"$ref":"#/$defs/sha"}},"round":{"description":"Counts this agent's runs on the number, from 1.","type":"integer","minimum":1}}},"ending":{"title":"Ending","type":"object","additionalProperties":false,"required":["status"],"properties":{"status":{"enum":["completed","skipped","failed","cancelled"]},"reason":{"description":"Why the run did not complete.","type":"string"},"code":{"description":"Names the reason, where publishing depends on it.","type":"string"}}},"outputs":{"description":"The keys that a pre-script wrote to FULLSEND_PRESCRIPT_OUTPUT, other than `skipped`.","type":"object","additionalProperties":{"type":"string"}},"commands":{"description":"The setup and verify commands that the runner executed.","type":"array","items":{"title":"CommandReport","type":"object","additionalProperties":false,"required":["phase","run","result","seconds"],"properties":{"phase":{"enum":["setup","verify"]},"run":{"type":"string"},"result":{"enum":["passed","failed","fails-on-base","not-applicable","not-run"]},"seconds":{"type":"number"},"tail":{"description":"The end of a failed command's output, redacted.","type":"string"}}}},"metrics":{"title":"Metrics","type":"object","additionalProperties":false,"required":["seconds"],"properties":{"seconds":{"type":"number"},"runtime":{"type":"string"},"model":{"type":"string"},"iterations":{"type":"integer"},"toolCalls":{"type":"integer"},"inputTokens":{"type":"integer"},"outputTokens":{"type":"integer"},"costUsd":{"description":"As the proxy metered it. Absent for a model with no known price.","type":"number"},"chargedUsd":{"description":"What counts against the caps: the cost, and a share of the run's cap for tokens with no price.","type":"number","minimum":0},"cap":{"description":"The most that the run could spend, and the setting that held it to that.","type":"object","additionalProperties":false,"required":["usd","setting"],"properties":{"usd":{"type":"number"},"setting":{"type":"string","pattern":"^[a-z_.]{1,40}$"}}}}}},"$defs":{"sha":{"type":"string","pattern":"^([0-9a-f]{40}|[0-9a-f]{64})$"}}};
const schema32 = {"type":"string","pattern":"^([0-9a-f]{40}|[0-9a-f]{64})$"};
const func1 = Object.prototype.hasOwnProperty;
const func2 = (ucs2length.default ?? ucs2length);
const pattern4 = new RegExp("^[0-9a-f]{16}$", "u");
const pattern5 = new RegExp("^[a-zA-Z0-9][a-zA-Z0-9_-]*$", "u");
const pattern6 = new RegExp("^[a-z][a-z0-9_-]*$", "u");
const pattern7 = new RegExp("^([0-9a-f]{40}|[0-9a-f]{64})$", "u");
const pattern13 = new RegExp("^[a-z_.]{1,40}$", "u");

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
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.version === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "version"},message:"must have required property '"+"version"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.id === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.repo === undefined){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "repo"},message:"must have required property '"+"repo"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.request === undefined){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "request"},message:"must have required property '"+"request"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data.configSha === undefined){
const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "configSha"},message:"must have required property '"+"configSha"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data.ending === undefined){
const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "ending"},message:"must have required property '"+"ending"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data.commands === undefined){
const err6 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "commands"},message:"must have required property '"+"commands"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data.metrics === undefined){
const err7 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "metrics"},message:"must have required property '"+"metrics"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
for(const key0 in data){
if(!(func1.call(schema31.properties, key0))){
const err8 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.version !== undefined){
let data0 = data.version;
if(1 !== data0){
const err9 = {instancePath:instancePath+"/version",schemaPath:"#/properties/version/const",keyword:"const",params:{allowedValue: 1},message:"must be equal to constant",schema:1,parentSchema:schema31.properties.version,data:data0};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.id !== undefined){
let data1 = data.id;
if(typeof data1 === "string"){
if(!pattern4.test(data1)){
const err10 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{16}$"},message:"must match pattern \""+"^[0-9a-f]{16}$"+"\"",schema:"^[0-9a-f]{16}$",parentSchema:schema31.properties.id,data:data1};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
else {
const err11 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.id.type,parentSchema:schema31.properties.id,data:data1};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data.repo !== undefined){
let data2 = data.repo;
if(typeof data2 === "string"){
if(func2(data2) > 512){
const err12 = {instancePath:instancePath+"/repo",schemaPath:"#/properties/repo/maxLength",keyword:"maxLength",params:{limit: 512},message:"must NOT have more than 512 characters",schema:512,parentSchema:schema31.properties.repo,data:data2};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
else {
const err13 = {instancePath:instancePath+"/repo",schemaPath:"#/properties/repo/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.repo.type,parentSchema:schema31.properties.repo,data:data2};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data.request !== undefined){
let data3 = data.request;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.agent === undefined){
const err14 = {instancePath:instancePath+"/request",schemaPath:"#/properties/request/required",keyword:"required",params:{missingProperty: "agent"},message:"must have required property '"+"agent"+"'",schema:schema31.properties.request.required,parentSchema:schema31.properties.request,data:data3};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(data3.role === undefined){
const err15 = {instancePath:instancePath+"/request",schemaPath:"#/properties/request/required",keyword:"required",params:{missingProperty: "role"},message:"must have required property '"+"role"+"'",schema:schema31.properties.request.required,parentSchema:schema31.properties.request,data:data3};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(data3.number === undefined){
const err16 = {instancePath:instancePath+"/request",schemaPath:"#/properties/request/required",keyword:"required",params:{missingProperty: "number"},message:"must have required property '"+"number"+"'",schema:schema31.properties.request.required,parentSchema:schema31.properties.request,data:data3};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
if(data3.cause === undefined){
const err17 = {instancePath:instancePath+"/request",schemaPath:"#/properties/request/required",keyword:"required",params:{missingProperty: "cause"},message:"must have required property '"+"cause"+"'",schema:schema31.properties.request.required,parentSchema:schema31.properties.request,data:data3};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data3.actor === undefined){
const err18 = {instancePath:instancePath+"/request",schemaPath:"#/properties/request/required",keyword:"required",params:{missingProperty: "actor"},message:"must have required property '"+"actor"+"'",schema:schema31.properties.request.required,parentSchema:schema31.properties.request,data:data3};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
for(const key1 in data3){
if(!(func1.call(schema31.properties.request.properties, key1))){
const err19 = {instancePath:instancePath+"/request",schemaPath:"#/properties/request/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.request,data:data3};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data3.agent !== undefined){
let data4 = data3.agent;
if(typeof data4 === "string"){
if(!pattern5.test(data4)){
const err20 = {instancePath:instancePath+"/request/agent",schemaPath:"#/properties/request/properties/agent/pattern",keyword:"pattern",params:{pattern: "^[a-zA-Z0-9][a-zA-Z0-9_-]*$"},message:"must match pattern \""+"^[a-zA-Z0-9][a-zA-Z0-9_-]*$"+"\"",schema:"^[a-zA-Z0-9][a-zA-Z0-9_-]*$",parentSchema:schema31.properties.request.properties.agent,data:data4};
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
const err21 = {instancePath:instancePath+"/request/agent",schemaPath:"#/properties/request/properties/agent/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.request.properties.agent.type,parentSchema:schema31.properties.request.properties.agent,data:data4};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
if(data3.role !== undefined){
let data5 = data3.role;
if(typeof data5 === "string"){
if(!pattern6.test(data5)){
const err22 = {instancePath:instancePath+"/request/role",schemaPath:"#/properties/request/properties/role/pattern",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9_-]*$"},message:"must match pattern \""+"^[a-z][a-z0-9_-]*$"+"\"",schema:"^[a-z][a-z0-9_-]*$",parentSchema:schema31.properties.request.properties.role,data:data5};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
else {
const err23 = {instancePath:instancePath+"/request/role",schemaPath:"#/properties/request/properties/role/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.request.properties.role.type,parentSchema:schema31.properties.request.properties.role,data:data5};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data3.number !== undefined){
let data6 = data3.number;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
const err24 = {instancePath:instancePath+"/request/number",schemaPath:"#/properties/request/properties/number/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.request.properties.number.type,parentSchema:schema31.properties.request.properties.number,data:data6};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 < 1 || isNaN(data6)){
const err25 = {instancePath:instancePath+"/request/number",schemaPath:"#/properties/request/properties/number/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema31.properties.request.properties.number,data:data6};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
}
if(data3.cause !== undefined){
let data7 = data3.cause;
if(!(((((data7 === "command") || (data7 === "event")) || (data7 === "changes-requested")) || (data7 === "ci-failed")) || (data7 === "schedule"))){
const err26 = {instancePath:instancePath+"/request/cause",schemaPath:"#/properties/request/properties/cause/enum",keyword:"enum",params:{allowedValues: schema31.properties.request.properties.cause.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.request.properties.cause.enum,parentSchema:schema31.properties.request.properties.cause,data:data7};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data3.actor !== undefined){
let data8 = data3.actor;
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
if(data8.login === undefined){
const err27 = {instancePath:instancePath+"/request/actor",schemaPath:"#/properties/request/properties/actor/required",keyword:"required",params:{missingProperty: "login"},message:"must have required property '"+"login"+"'",schema:schema31.properties.request.properties.actor.required,parentSchema:schema31.properties.request.properties.actor,data:data8};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
if(data8.bot === undefined){
const err28 = {instancePath:instancePath+"/request/actor",schemaPath:"#/properties/request/properties/actor/required",keyword:"required",params:{missingProperty: "bot"},message:"must have required property '"+"bot"+"'",schema:schema31.properties.request.properties.actor.required,parentSchema:schema31.properties.request.properties.actor,data:data8};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
for(const key2 in data8){
if(!((key2 === "login") || (key2 === "bot"))){
const err29 = {instancePath:instancePath+"/request/actor",schemaPath:"#/properties/request/properties/actor/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.request.properties.actor,data:data8};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
if(data8.login !== undefined){
let data9 = data8.login;
if(typeof data9 !== "string"){
const err30 = {instancePath:instancePath+"/request/actor/login",schemaPath:"#/properties/request/properties/actor/properties/login/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.request.properties.actor.properties.login.type,parentSchema:schema31.properties.request.properties.actor.properties.login,data:data9};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
if(data8.bot !== undefined){
let data10 = data8.bot;
if(typeof data10 !== "boolean"){
const err31 = {instancePath:instancePath+"/request/actor/bot",schemaPath:"#/properties/request/properties/actor/properties/bot/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.request.properties.actor.properties.bot.type,parentSchema:schema31.properties.request.properties.actor.properties.bot,data:data10};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
}
else {
const err32 = {instancePath:instancePath+"/request/actor",schemaPath:"#/properties/request/properties/actor/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.request.properties.actor.type,parentSchema:schema31.properties.request.properties.actor,data:data8};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
if(data3.instruction !== undefined){
let data11 = data3.instruction;
if(typeof data11 !== "string"){
const err33 = {instancePath:instancePath+"/request/instruction",schemaPath:"#/properties/request/properties/instruction/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.request.properties.instruction.type,parentSchema:schema31.properties.request.properties.instruction,data:data11};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
if(data3.force !== undefined){
let data12 = data3.force;
if(typeof data12 !== "boolean"){
const err34 = {instancePath:instancePath+"/request/force",schemaPath:"#/properties/request/properties/force/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.request.properties.force.type,parentSchema:schema31.properties.request.properties.force,data:data12};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
if(data3.commentId !== undefined){
let data13 = data3.commentId;
if(!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))){
const err35 = {instancePath:instancePath+"/request/commentId",schemaPath:"#/properties/request/properties/commentId/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.request.properties.commentId.type,parentSchema:schema31.properties.request.properties.commentId,data:data13};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
if(data3.headSha !== undefined){
let data14 = data3.headSha;
if(typeof data14 === "string"){
if(!pattern7.test(data14)){
const err36 = {instancePath:instancePath+"/request/headSha",schemaPath:"#/$defs/sha/pattern",keyword:"pattern",params:{pattern: "^([0-9a-f]{40}|[0-9a-f]{64})$"},message:"must match pattern \""+"^([0-9a-f]{40}|[0-9a-f]{64})$"+"\"",schema:"^([0-9a-f]{40}|[0-9a-f]{64})$",parentSchema:schema32,data:data14};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
else {
const err37 = {instancePath:instancePath+"/request/headSha",schemaPath:"#/$defs/sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data14};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
if(data3.handoffKey !== undefined){
let data15 = data3.handoffKey;
if(typeof data15 === "string"){
if(func2(data15) > 200){
const err38 = {instancePath:instancePath+"/request/handoffKey",schemaPath:"#/properties/request/properties/handoffKey/maxLength",keyword:"maxLength",params:{limit: 200},message:"must NOT have more than 200 characters",schema:200,parentSchema:schema31.properties.request.properties.handoffKey,data:data15};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
else {
const err39 = {instancePath:instancePath+"/request/handoffKey",schemaPath:"#/properties/request/properties/handoffKey/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.request.properties.handoffKey.type,parentSchema:schema31.properties.request.properties.handoffKey,data:data15};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
if(data3.event !== undefined){
let data16 = data3.event;
if(data16 && typeof data16 == "object" && !Array.isArray(data16)){
}
else {
const err40 = {instancePath:instancePath+"/request/event",schemaPath:"#/properties/request/properties/event/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.request.properties.event.type,parentSchema:schema31.properties.request.properties.event,data:data16};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
}
else {
const err41 = {instancePath:instancePath+"/request",schemaPath:"#/properties/request/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.request.type,parentSchema:schema31.properties.request,data:data3};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
if(data.configSha !== undefined){
let data17 = data.configSha;
if(typeof data17 === "string"){
if(!pattern7.test(data17)){
const err42 = {instancePath:instancePath+"/configSha",schemaPath:"#/$defs/sha/pattern",keyword:"pattern",params:{pattern: "^([0-9a-f]{40}|[0-9a-f]{64})$"},message:"must match pattern \""+"^([0-9a-f]{40}|[0-9a-f]{64})$"+"\"",schema:"^([0-9a-f]{40}|[0-9a-f]{64})$",parentSchema:schema32,data:data17};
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
const err43 = {instancePath:instancePath+"/configSha",schemaPath:"#/$defs/sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data17};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
if(data.start !== undefined){
let data18 = data.start;
if(data18 && typeof data18 == "object" && !Array.isArray(data18)){
if(data18.headSha === undefined){
const err44 = {instancePath:instancePath+"/start",schemaPath:"#/properties/start/required",keyword:"required",params:{missingProperty: "headSha"},message:"must have required property '"+"headSha"+"'",schema:schema31.properties.start.required,parentSchema:schema31.properties.start,data:data18};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
if(data18.labels === undefined){
const err45 = {instancePath:instancePath+"/start",schemaPath:"#/properties/start/required",keyword:"required",params:{missingProperty: "labels"},message:"must have required property '"+"labels"+"'",schema:schema31.properties.start.required,parentSchema:schema31.properties.start,data:data18};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
for(const key3 in data18){
if(!(((((((key3 === "headSha") || (key3 === "baseSha")) || (key3 === "labels")) || (key3 === "textDigest")) || (key3 === "branch")) || (key3 === "branches")) || (key3 === "round"))){
const err46 = {instancePath:instancePath+"/start",schemaPath:"#/properties/start/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.start,data:data18};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
if(data18.headSha !== undefined){
let data19 = data18.headSha;
if(typeof data19 === "string"){
if(!pattern7.test(data19)){
const err47 = {instancePath:instancePath+"/start/headSha",schemaPath:"#/$defs/sha/pattern",keyword:"pattern",params:{pattern: "^([0-9a-f]{40}|[0-9a-f]{64})$"},message:"must match pattern \""+"^([0-9a-f]{40}|[0-9a-f]{64})$"+"\"",schema:"^([0-9a-f]{40}|[0-9a-f]{64})$",parentSchema:schema32,data:data19};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
}
else {
const err48 = {instancePath:instancePath+"/start/headSha",schemaPath:"#/$defs/sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data19};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
}
if(data18.baseSha !== undefined){
let data20 = data18.baseSha;
if(typeof data20 === "string"){
if(!pattern7.test(data20)){
const err49 = {instancePath:instancePath+"/start/baseSha",schemaPath:"#/$defs/sha/pattern",keyword:"pattern",params:{pattern: "^([0-9a-f]{40}|[0-9a-f]{64})$"},message:"must match pattern \""+"^([0-9a-f]{40}|[0-9a-f]{64})$"+"\"",schema:"^([0-9a-f]{40}|[0-9a-f]{64})$",parentSchema:schema32,data:data20};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
else {
const err50 = {instancePath:instancePath+"/start/baseSha",schemaPath:"#/$defs/sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data20};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
}
if(data18.labels !== undefined){
let data21 = data18.labels;
if(Array.isArray(data21)){
const len0 = data21.length;
for(let i0=0; i0<len0; i0++){
let data22 = data21[i0];
if(typeof data22 !== "string"){
const err51 = {instancePath:instancePath+"/start/labels/" + i0,schemaPath:"#/properties/start/properties/labels/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.start.properties.labels.items.type,parentSchema:schema31.properties.start.properties.labels.items,data:data22};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
}
}
else {
const err52 = {instancePath:instancePath+"/start/labels",schemaPath:"#/properties/start/properties/labels/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.start.properties.labels.type,parentSchema:schema31.properties.start.properties.labels,data:data21};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
}
if(data18.textDigest !== undefined){
let data23 = data18.textDigest;
if(typeof data23 === "string"){
if(!pattern4.test(data23)){
const err53 = {instancePath:instancePath+"/start/textDigest",schemaPath:"#/properties/start/properties/textDigest/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{16}$"},message:"must match pattern \""+"^[0-9a-f]{16}$"+"\"",schema:"^[0-9a-f]{16}$",parentSchema:schema31.properties.start.properties.textDigest,data:data23};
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
const err54 = {instancePath:instancePath+"/start/textDigest",schemaPath:"#/properties/start/properties/textDigest/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.start.properties.textDigest.type,parentSchema:schema31.properties.start.properties.textDigest,data:data23};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
}
if(data18.branch !== undefined){
let data24 = data18.branch;
if(typeof data24 === "string"){
if(func2(data24) > 255){
const err55 = {instancePath:instancePath+"/start/branch",schemaPath:"#/properties/start/properties/branch/maxLength",keyword:"maxLength",params:{limit: 255},message:"must NOT have more than 255 characters",schema:255,parentSchema:schema31.properties.start.properties.branch,data:data24};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
}
else {
const err56 = {instancePath:instancePath+"/start/branch",schemaPath:"#/properties/start/properties/branch/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.start.properties.branch.type,parentSchema:schema31.properties.start.properties.branch,data:data24};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
}
if(data18.branches !== undefined){
let data25 = data18.branches;
if(data25 && typeof data25 == "object" && !Array.isArray(data25)){
for(const key4 in data25){
let data26 = data25[key4];
if(typeof data26 === "string"){
if(!pattern7.test(data26)){
const err57 = {instancePath:instancePath+"/start/branches/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/sha/pattern",keyword:"pattern",params:{pattern: "^([0-9a-f]{40}|[0-9a-f]{64})$"},message:"must match pattern \""+"^([0-9a-f]{40}|[0-9a-f]{64})$"+"\"",schema:"^([0-9a-f]{40}|[0-9a-f]{64})$",parentSchema:schema32,data:data26};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
}
else {
const err58 = {instancePath:instancePath+"/start/branches/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data26};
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
const err59 = {instancePath:instancePath+"/start/branches",schemaPath:"#/properties/start/properties/branches/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.start.properties.branches.type,parentSchema:schema31.properties.start.properties.branches,data:data25};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
}
if(data18.round !== undefined){
let data27 = data18.round;
if(!(((typeof data27 == "number") && (!(data27 % 1) && !isNaN(data27))) && (isFinite(data27)))){
const err60 = {instancePath:instancePath+"/start/round",schemaPath:"#/properties/start/properties/round/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.start.properties.round.type,parentSchema:schema31.properties.start.properties.round,data:data27};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
if((typeof data27 == "number") && (isFinite(data27))){
if(data27 < 1 || isNaN(data27)){
const err61 = {instancePath:instancePath+"/start/round",schemaPath:"#/properties/start/properties/round/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema31.properties.start.properties.round,data:data27};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
}
}
}
else {
const err62 = {instancePath:instancePath+"/start",schemaPath:"#/properties/start/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.start.type,parentSchema:schema31.properties.start,data:data18};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
}
if(data.ending !== undefined){
let data28 = data.ending;
if(data28 && typeof data28 == "object" && !Array.isArray(data28)){
if(data28.status === undefined){
const err63 = {instancePath:instancePath+"/ending",schemaPath:"#/properties/ending/required",keyword:"required",params:{missingProperty: "status"},message:"must have required property '"+"status"+"'",schema:schema31.properties.ending.required,parentSchema:schema31.properties.ending,data:data28};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
for(const key5 in data28){
if(!(((key5 === "status") || (key5 === "reason")) || (key5 === "code"))){
const err64 = {instancePath:instancePath+"/ending",schemaPath:"#/properties/ending/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.ending,data:data28};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
}
if(data28.status !== undefined){
let data29 = data28.status;
if(!((((data29 === "completed") || (data29 === "skipped")) || (data29 === "failed")) || (data29 === "cancelled"))){
const err65 = {instancePath:instancePath+"/ending/status",schemaPath:"#/properties/ending/properties/status/enum",keyword:"enum",params:{allowedValues: schema31.properties.ending.properties.status.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.ending.properties.status.enum,parentSchema:schema31.properties.ending.properties.status,data:data29};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
}
if(data28.reason !== undefined){
let data30 = data28.reason;
if(typeof data30 !== "string"){
const err66 = {instancePath:instancePath+"/ending/reason",schemaPath:"#/properties/ending/properties/reason/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.ending.properties.reason.type,parentSchema:schema31.properties.ending.properties.reason,data:data30};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
}
if(data28.code !== undefined){
let data31 = data28.code;
if(typeof data31 !== "string"){
const err67 = {instancePath:instancePath+"/ending/code",schemaPath:"#/properties/ending/properties/code/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.ending.properties.code.type,parentSchema:schema31.properties.ending.properties.code,data:data31};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
}
}
else {
const err68 = {instancePath:instancePath+"/ending",schemaPath:"#/properties/ending/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.ending.type,parentSchema:schema31.properties.ending,data:data28};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
}
if(data.outputs !== undefined){
let data32 = data.outputs;
if(data32 && typeof data32 == "object" && !Array.isArray(data32)){
for(const key6 in data32){
let data33 = data32[key6];
if(typeof data33 !== "string"){
const err69 = {instancePath:instancePath+"/outputs/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/outputs/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.outputs.additionalProperties.type,parentSchema:schema31.properties.outputs.additionalProperties,data:data33};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
}
}
else {
const err70 = {instancePath:instancePath+"/outputs",schemaPath:"#/properties/outputs/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.outputs.type,parentSchema:schema31.properties.outputs,data:data32};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
}
if(data.commands !== undefined){
let data34 = data.commands;
if(Array.isArray(data34)){
const len1 = data34.length;
for(let i1=0; i1<len1; i1++){
let data35 = data34[i1];
if(data35 && typeof data35 == "object" && !Array.isArray(data35)){
if(data35.phase === undefined){
const err71 = {instancePath:instancePath+"/commands/" + i1,schemaPath:"#/properties/commands/items/required",keyword:"required",params:{missingProperty: "phase"},message:"must have required property '"+"phase"+"'",schema:schema31.properties.commands.items.required,parentSchema:schema31.properties.commands.items,data:data35};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
if(data35.run === undefined){
const err72 = {instancePath:instancePath+"/commands/" + i1,schemaPath:"#/properties/commands/items/required",keyword:"required",params:{missingProperty: "run"},message:"must have required property '"+"run"+"'",schema:schema31.properties.commands.items.required,parentSchema:schema31.properties.commands.items,data:data35};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
if(data35.result === undefined){
const err73 = {instancePath:instancePath+"/commands/" + i1,schemaPath:"#/properties/commands/items/required",keyword:"required",params:{missingProperty: "result"},message:"must have required property '"+"result"+"'",schema:schema31.properties.commands.items.required,parentSchema:schema31.properties.commands.items,data:data35};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
if(data35.seconds === undefined){
const err74 = {instancePath:instancePath+"/commands/" + i1,schemaPath:"#/properties/commands/items/required",keyword:"required",params:{missingProperty: "seconds"},message:"must have required property '"+"seconds"+"'",schema:schema31.properties.commands.items.required,parentSchema:schema31.properties.commands.items,data:data35};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
for(const key7 in data35){
if(!(((((key7 === "phase") || (key7 === "run")) || (key7 === "result")) || (key7 === "seconds")) || (key7 === "tail"))){
const err75 = {instancePath:instancePath+"/commands/" + i1,schemaPath:"#/properties/commands/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.commands.items,data:data35};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
}
if(data35.phase !== undefined){
let data36 = data35.phase;
if(!((data36 === "setup") || (data36 === "verify"))){
const err76 = {instancePath:instancePath+"/commands/" + i1+"/phase",schemaPath:"#/properties/commands/items/properties/phase/enum",keyword:"enum",params:{allowedValues: schema31.properties.commands.items.properties.phase.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.commands.items.properties.phase.enum,parentSchema:schema31.properties.commands.items.properties.phase,data:data36};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
}
if(data35.run !== undefined){
let data37 = data35.run;
if(typeof data37 !== "string"){
const err77 = {instancePath:instancePath+"/commands/" + i1+"/run",schemaPath:"#/properties/commands/items/properties/run/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.commands.items.properties.run.type,parentSchema:schema31.properties.commands.items.properties.run,data:data37};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
}
if(data35.result !== undefined){
let data38 = data35.result;
if(!(((((data38 === "passed") || (data38 === "failed")) || (data38 === "fails-on-base")) || (data38 === "not-applicable")) || (data38 === "not-run"))){
const err78 = {instancePath:instancePath+"/commands/" + i1+"/result",schemaPath:"#/properties/commands/items/properties/result/enum",keyword:"enum",params:{allowedValues: schema31.properties.commands.items.properties.result.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.commands.items.properties.result.enum,parentSchema:schema31.properties.commands.items.properties.result,data:data38};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
}
if(data35.seconds !== undefined){
let data39 = data35.seconds;
if(!((typeof data39 == "number") && (isFinite(data39)))){
const err79 = {instancePath:instancePath+"/commands/" + i1+"/seconds",schemaPath:"#/properties/commands/items/properties/seconds/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.commands.items.properties.seconds.type,parentSchema:schema31.properties.commands.items.properties.seconds,data:data39};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
}
if(data35.tail !== undefined){
let data40 = data35.tail;
if(typeof data40 !== "string"){
const err80 = {instancePath:instancePath+"/commands/" + i1+"/tail",schemaPath:"#/properties/commands/items/properties/tail/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.commands.items.properties.tail.type,parentSchema:schema31.properties.commands.items.properties.tail,data:data40};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
}
}
else {
const err81 = {instancePath:instancePath+"/commands/" + i1,schemaPath:"#/properties/commands/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.commands.items.type,parentSchema:schema31.properties.commands.items,data:data35};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
}
}
else {
const err82 = {instancePath:instancePath+"/commands",schemaPath:"#/properties/commands/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.commands.type,parentSchema:schema31.properties.commands,data:data34};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
}
if(data.metrics !== undefined){
let data41 = data.metrics;
if(data41 && typeof data41 == "object" && !Array.isArray(data41)){
if(data41.seconds === undefined){
const err83 = {instancePath:instancePath+"/metrics",schemaPath:"#/properties/metrics/required",keyword:"required",params:{missingProperty: "seconds"},message:"must have required property '"+"seconds"+"'",schema:schema31.properties.metrics.required,parentSchema:schema31.properties.metrics,data:data41};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
for(const key8 in data41){
if(!(func1.call(schema31.properties.metrics.properties, key8))){
const err84 = {instancePath:instancePath+"/metrics",schemaPath:"#/properties/metrics/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key8},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.metrics,data:data41};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
}
if(data41.seconds !== undefined){
let data42 = data41.seconds;
if(!((typeof data42 == "number") && (isFinite(data42)))){
const err85 = {instancePath:instancePath+"/metrics/seconds",schemaPath:"#/properties/metrics/properties/seconds/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.metrics.properties.seconds.type,parentSchema:schema31.properties.metrics.properties.seconds,data:data42};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
}
if(data41.runtime !== undefined){
let data43 = data41.runtime;
if(typeof data43 !== "string"){
const err86 = {instancePath:instancePath+"/metrics/runtime",schemaPath:"#/properties/metrics/properties/runtime/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.metrics.properties.runtime.type,parentSchema:schema31.properties.metrics.properties.runtime,data:data43};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
}
if(data41.model !== undefined){
let data44 = data41.model;
if(typeof data44 !== "string"){
const err87 = {instancePath:instancePath+"/metrics/model",schemaPath:"#/properties/metrics/properties/model/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.metrics.properties.model.type,parentSchema:schema31.properties.metrics.properties.model,data:data44};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
}
if(data41.iterations !== undefined){
let data45 = data41.iterations;
if(!(((typeof data45 == "number") && (!(data45 % 1) && !isNaN(data45))) && (isFinite(data45)))){
const err88 = {instancePath:instancePath+"/metrics/iterations",schemaPath:"#/properties/metrics/properties/iterations/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.metrics.properties.iterations.type,parentSchema:schema31.properties.metrics.properties.iterations,data:data45};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
}
if(data41.toolCalls !== undefined){
let data46 = data41.toolCalls;
if(!(((typeof data46 == "number") && (!(data46 % 1) && !isNaN(data46))) && (isFinite(data46)))){
const err89 = {instancePath:instancePath+"/metrics/toolCalls",schemaPath:"#/properties/metrics/properties/toolCalls/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.metrics.properties.toolCalls.type,parentSchema:schema31.properties.metrics.properties.toolCalls,data:data46};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
}
if(data41.inputTokens !== undefined){
let data47 = data41.inputTokens;
if(!(((typeof data47 == "number") && (!(data47 % 1) && !isNaN(data47))) && (isFinite(data47)))){
const err90 = {instancePath:instancePath+"/metrics/inputTokens",schemaPath:"#/properties/metrics/properties/inputTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.metrics.properties.inputTokens.type,parentSchema:schema31.properties.metrics.properties.inputTokens,data:data47};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
}
if(data41.outputTokens !== undefined){
let data48 = data41.outputTokens;
if(!(((typeof data48 == "number") && (!(data48 % 1) && !isNaN(data48))) && (isFinite(data48)))){
const err91 = {instancePath:instancePath+"/metrics/outputTokens",schemaPath:"#/properties/metrics/properties/outputTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.metrics.properties.outputTokens.type,parentSchema:schema31.properties.metrics.properties.outputTokens,data:data48};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
}
if(data41.costUsd !== undefined){
let data49 = data41.costUsd;
if(!((typeof data49 == "number") && (isFinite(data49)))){
const err92 = {instancePath:instancePath+"/metrics/costUsd",schemaPath:"#/properties/metrics/properties/costUsd/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.metrics.properties.costUsd.type,parentSchema:schema31.properties.metrics.properties.costUsd,data:data49};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
}
if(data41.chargedUsd !== undefined){
let data50 = data41.chargedUsd;
if((typeof data50 == "number") && (isFinite(data50))){
if(data50 < 0 || isNaN(data50)){
const err93 = {instancePath:instancePath+"/metrics/chargedUsd",schemaPath:"#/properties/metrics/properties/chargedUsd/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.metrics.properties.chargedUsd,data:data50};
if(vErrors === null){
vErrors = [err93];
}
else {
vErrors.push(err93);
}
errors++;
}
}
else {
const err94 = {instancePath:instancePath+"/metrics/chargedUsd",schemaPath:"#/properties/metrics/properties/chargedUsd/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.metrics.properties.chargedUsd.type,parentSchema:schema31.properties.metrics.properties.chargedUsd,data:data50};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
}
if(data41.cap !== undefined){
let data51 = data41.cap;
if(data51 && typeof data51 == "object" && !Array.isArray(data51)){
if(data51.usd === undefined){
const err95 = {instancePath:instancePath+"/metrics/cap",schemaPath:"#/properties/metrics/properties/cap/required",keyword:"required",params:{missingProperty: "usd"},message:"must have required property '"+"usd"+"'",schema:schema31.properties.metrics.properties.cap.required,parentSchema:schema31.properties.metrics.properties.cap,data:data51};
if(vErrors === null){
vErrors = [err95];
}
else {
vErrors.push(err95);
}
errors++;
}
if(data51.setting === undefined){
const err96 = {instancePath:instancePath+"/metrics/cap",schemaPath:"#/properties/metrics/properties/cap/required",keyword:"required",params:{missingProperty: "setting"},message:"must have required property '"+"setting"+"'",schema:schema31.properties.metrics.properties.cap.required,parentSchema:schema31.properties.metrics.properties.cap,data:data51};
if(vErrors === null){
vErrors = [err96];
}
else {
vErrors.push(err96);
}
errors++;
}
for(const key9 in data51){
if(!((key9 === "usd") || (key9 === "setting"))){
const err97 = {instancePath:instancePath+"/metrics/cap",schemaPath:"#/properties/metrics/properties/cap/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key9},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.metrics.properties.cap,data:data51};
if(vErrors === null){
vErrors = [err97];
}
else {
vErrors.push(err97);
}
errors++;
}
}
if(data51.usd !== undefined){
let data52 = data51.usd;
if(!((typeof data52 == "number") && (isFinite(data52)))){
const err98 = {instancePath:instancePath+"/metrics/cap/usd",schemaPath:"#/properties/metrics/properties/cap/properties/usd/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.metrics.properties.cap.properties.usd.type,parentSchema:schema31.properties.metrics.properties.cap.properties.usd,data:data52};
if(vErrors === null){
vErrors = [err98];
}
else {
vErrors.push(err98);
}
errors++;
}
}
if(data51.setting !== undefined){
let data53 = data51.setting;
if(typeof data53 === "string"){
if(!pattern13.test(data53)){
const err99 = {instancePath:instancePath+"/metrics/cap/setting",schemaPath:"#/properties/metrics/properties/cap/properties/setting/pattern",keyword:"pattern",params:{pattern: "^[a-z_.]{1,40}$"},message:"must match pattern \""+"^[a-z_.]{1,40}$"+"\"",schema:"^[a-z_.]{1,40}$",parentSchema:schema31.properties.metrics.properties.cap.properties.setting,data:data53};
if(vErrors === null){
vErrors = [err99];
}
else {
vErrors.push(err99);
}
errors++;
}
}
else {
const err100 = {instancePath:instancePath+"/metrics/cap/setting",schemaPath:"#/properties/metrics/properties/cap/properties/setting/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.metrics.properties.cap.properties.setting.type,parentSchema:schema31.properties.metrics.properties.cap.properties.setting,data:data53};
if(vErrors === null){
vErrors = [err100];
}
else {
vErrors.push(err100);
}
errors++;
}
}
}
else {
const err101 = {instancePath:instancePath+"/metrics/cap",schemaPath:"#/properties/metrics/properties/cap/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.metrics.properties.cap.type,parentSchema:schema31.properties.metrics.properties.cap,data:data51};
if(vErrors === null){
vErrors = [err101];
}
else {
vErrors.push(err101);
}
errors++;
}
}
}
else {
const err102 = {instancePath:instancePath+"/metrics",schemaPath:"#/properties/metrics/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.metrics.type,parentSchema:schema31.properties.metrics,data:data41};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
}
}
else {
const err103 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err103];
}
else {
vErrors.push(err103);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
