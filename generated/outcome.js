// Generated from schemas/outcome.schema.json by `npm run generate`.
import ucs2length from 'ajv/dist/runtime/ucs2length.js';
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"OutcomeRecord","description":"outcome.json: what the host recorded about one run. The agent's own answer is beside it, in result.json.","type":"object","additionalProperties":false,"required":["version","id","repo","request","configSha","ending","commands","metrics"],"properties":{"version":{"const":1},"id":{"description":"Unique to the run. Markers carry it, so that publishing twice writes once.","type":"string","pattern":"^[0-9a-f]{16}$"},"repo":{"type":"string","maxLength":512},"request":{"type":"object","additionalProperties":false,"required":["agent","role","number","cause","actor"],"properties":{"agent":{"type":"string","pattern":"^[a-zA-Z0-9][a-zA-Z0-9_-]*$"},"role":{"type":"string","pattern":"^[a-z][a-z0-9_-]*$"},"number":{"type":"integer","minimum":1},"cause":{"enum":["command","event","changes-requested","ci-failed","schedule"]},"actor":{"type":"object","additionalProperties":false,"required":["login","bot"],"properties":{"login":{"type":"string"},"bot":{"type":"boolean"}}},"instruction":{"type":"string"},"force":{"type":"boolean"},"outsider":{"description":"The login for whom `public` admitted the run.","type":"string"},"relay":{"description":"How another agent's hand-off led to the run.","type":"object","additionalProperties":false,"required":["agents","origin","originRole","outcome"],"properties":{"agents":{"type":"array","items":{"type":"string"}},"origin":{"$ref":"#/properties/request/properties/actor"},"originRole":{"type":"string"},"outcome":{"type":"string"}}},"commentId":{"type":"integer"},"headSha":{"$ref":"#/$defs/sha"},"handoffKey":{"type":"string","maxLength":200},"event":{"description":"What overlays saw as `event`.","type":"object","additionalProperties":true}}},"configSha":{"description":"The commit that configuration was read from.","$ref":"#/$defs/sha"},"start":{"title":"Start","description":"How things stood when the run began. Absent if it ended before anything was gathered.","type":"object","additionalProperties":false,"required":["headSha","labels"],"properties":{"headSha":{"description":"The commit that the agent was given.","$ref":"#/$defs/sha"},"baseSha":{"description":"The tip of the branch that the work merges into.","$ref":"#/$defs/sha"},"labels":{"type":"array","items":{"type":"string"}},"textDigest":{"description":"Of the title and description that the agent was given.","type":"string","pattern":"^[0-9a-f]{16}$"},"branch":{"description":"The branch that the work goes to.","type":"string","maxLength":255},"branches":{"description":"Remote branches that the run may push to, and where each stood: its leases.","type":"object","additionalProperties":{"$ref":"#/$defs/sha"}},"round":{"description":"Counts this agent's runs on the number, from 1.","type":"integer","minimum":1}}},"ending":{"title":"Ending","type":"object","additionalProperties":false,"required":["status"],"properties":{"status":{"enum":["completed","skipped","failed","cancelled"]},"reason":{"description":"Why the run did not complete.","type":"string"},"code":{"description":"Names the reason, where publishing depends on it.","type":"string"}}},"outputs":{"description":"The keys that a pre-script wrote to FULLSEND_PRESCRIPT_OUTPUT, other than `skipped`.","type":"object","additionalProperties":{"type":"string"}},"commands":{"description":"The setup and verify commands that the runner executed.","type":"array","items":{"title":"CommandReport","type":"object","additionalProperties":false,"required":["phase","run","result","seconds"],"properties":{"phase":{"enum":["setup","verify"]},"run":{"type":"string"},"result":{"enum":["passed","failed","fails-on-base","not-applicable","not-run"]},"seconds":{"type":"number"},"tail":{"description":"The end of a failed command's output, redacted.","type":"string"}}}},"metrics":{"title":"Metrics","type":"object","additionalProperties":false,"required":["seconds"],"properties":{"seconds":{"type":"number"},"runtime":{"type":"string"},"model":{"type":"string"},"iterations":{"type":"integer"},"toolCalls":{"type":"integer"},"inputTokens":{"type":"integer"},"outputTokens":{"type":"integer"},"costUsd":{"description":"As the proxy metered it. Absent for a model with no known price.","type":"number"},"chargedUsd":{"description":"What counts against the caps: the cost, and a share of the run's cap for tokens with no price.","type":"number","minimum":0},"cap":{"description":"The most that the run could spend, and the setting that held it to that.","type":"object","additionalProperties":false,"required":["usd","setting"],"properties":{"usd":{"type":"number"},"setting":{"type":"string","pattern":"^[a-z_.]{1,40}$"}}}}}},"$defs":{"sha":{"type":"string","pattern":"^([0-9a-f]{40}|[0-9a-f]{64})$"}}};
const schema32 = {"type":"object","additionalProperties":false,"required":["login","bot"],"properties":{"login":{"type":"string"},"bot":{"type":"boolean"}}};
const schema33 = {"type":"string","pattern":"^([0-9a-f]{40}|[0-9a-f]{64})$"};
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
if(data3.outsider !== undefined){
let data13 = data3.outsider;
if(typeof data13 !== "string"){
const err35 = {instancePath:instancePath+"/request/outsider",schemaPath:"#/properties/request/properties/outsider/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.request.properties.outsider.type,parentSchema:schema31.properties.request.properties.outsider,data:data13};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
if(data3.relay !== undefined){
let data14 = data3.relay;
if(data14 && typeof data14 == "object" && !Array.isArray(data14)){
if(data14.agents === undefined){
const err36 = {instancePath:instancePath+"/request/relay",schemaPath:"#/properties/request/properties/relay/required",keyword:"required",params:{missingProperty: "agents"},message:"must have required property '"+"agents"+"'",schema:schema31.properties.request.properties.relay.required,parentSchema:schema31.properties.request.properties.relay,data:data14};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
if(data14.origin === undefined){
const err37 = {instancePath:instancePath+"/request/relay",schemaPath:"#/properties/request/properties/relay/required",keyword:"required",params:{missingProperty: "origin"},message:"must have required property '"+"origin"+"'",schema:schema31.properties.request.properties.relay.required,parentSchema:schema31.properties.request.properties.relay,data:data14};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
if(data14.originRole === undefined){
const err38 = {instancePath:instancePath+"/request/relay",schemaPath:"#/properties/request/properties/relay/required",keyword:"required",params:{missingProperty: "originRole"},message:"must have required property '"+"originRole"+"'",schema:schema31.properties.request.properties.relay.required,parentSchema:schema31.properties.request.properties.relay,data:data14};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
if(data14.outcome === undefined){
const err39 = {instancePath:instancePath+"/request/relay",schemaPath:"#/properties/request/properties/relay/required",keyword:"required",params:{missingProperty: "outcome"},message:"must have required property '"+"outcome"+"'",schema:schema31.properties.request.properties.relay.required,parentSchema:schema31.properties.request.properties.relay,data:data14};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
for(const key3 in data14){
if(!((((key3 === "agents") || (key3 === "origin")) || (key3 === "originRole")) || (key3 === "outcome"))){
const err40 = {instancePath:instancePath+"/request/relay",schemaPath:"#/properties/request/properties/relay/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.request.properties.relay,data:data14};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
if(data14.agents !== undefined){
let data15 = data14.agents;
if(Array.isArray(data15)){
const len0 = data15.length;
for(let i0=0; i0<len0; i0++){
let data16 = data15[i0];
if(typeof data16 !== "string"){
const err41 = {instancePath:instancePath+"/request/relay/agents/" + i0,schemaPath:"#/properties/request/properties/relay/properties/agents/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.request.properties.relay.properties.agents.items.type,parentSchema:schema31.properties.request.properties.relay.properties.agents.items,data:data16};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
}
else {
const err42 = {instancePath:instancePath+"/request/relay/agents",schemaPath:"#/properties/request/properties/relay/properties/agents/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.request.properties.relay.properties.agents.type,parentSchema:schema31.properties.request.properties.relay.properties.agents,data:data15};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
if(data14.origin !== undefined){
let data17 = data14.origin;
if(data17 && typeof data17 == "object" && !Array.isArray(data17)){
if(data17.login === undefined){
const err43 = {instancePath:instancePath+"/request/relay/origin",schemaPath:"#/properties/request/properties/actor/required",keyword:"required",params:{missingProperty: "login"},message:"must have required property '"+"login"+"'",schema:schema32.required,parentSchema:schema32,data:data17};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
if(data17.bot === undefined){
const err44 = {instancePath:instancePath+"/request/relay/origin",schemaPath:"#/properties/request/properties/actor/required",keyword:"required",params:{missingProperty: "bot"},message:"must have required property '"+"bot"+"'",schema:schema32.required,parentSchema:schema32,data:data17};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
for(const key4 in data17){
if(!((key4 === "login") || (key4 === "bot"))){
const err45 = {instancePath:instancePath+"/request/relay/origin",schemaPath:"#/properties/request/properties/actor/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties",schema:false,parentSchema:schema32,data:data17};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
}
if(data17.login !== undefined){
let data18 = data17.login;
if(typeof data18 !== "string"){
const err46 = {instancePath:instancePath+"/request/relay/origin/login",schemaPath:"#/properties/request/properties/actor/properties/login/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.login.type,parentSchema:schema32.properties.login,data:data18};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
if(data17.bot !== undefined){
let data19 = data17.bot;
if(typeof data19 !== "boolean"){
const err47 = {instancePath:instancePath+"/request/relay/origin/bot",schemaPath:"#/properties/request/properties/actor/properties/bot/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema32.properties.bot.type,parentSchema:schema32.properties.bot,data:data19};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
}
}
else {
const err48 = {instancePath:instancePath+"/request/relay/origin",schemaPath:"#/properties/request/properties/actor/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema32.type,parentSchema:schema32,data:data17};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
}
if(data14.originRole !== undefined){
let data20 = data14.originRole;
if(typeof data20 !== "string"){
const err49 = {instancePath:instancePath+"/request/relay/originRole",schemaPath:"#/properties/request/properties/relay/properties/originRole/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.request.properties.relay.properties.originRole.type,parentSchema:schema31.properties.request.properties.relay.properties.originRole,data:data20};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
if(data14.outcome !== undefined){
let data21 = data14.outcome;
if(typeof data21 !== "string"){
const err50 = {instancePath:instancePath+"/request/relay/outcome",schemaPath:"#/properties/request/properties/relay/properties/outcome/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.request.properties.relay.properties.outcome.type,parentSchema:schema31.properties.request.properties.relay.properties.outcome,data:data21};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
}
}
else {
const err51 = {instancePath:instancePath+"/request/relay",schemaPath:"#/properties/request/properties/relay/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.request.properties.relay.type,parentSchema:schema31.properties.request.properties.relay,data:data14};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
}
if(data3.commentId !== undefined){
let data22 = data3.commentId;
if(!(((typeof data22 == "number") && (!(data22 % 1) && !isNaN(data22))) && (isFinite(data22)))){
const err52 = {instancePath:instancePath+"/request/commentId",schemaPath:"#/properties/request/properties/commentId/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.request.properties.commentId.type,parentSchema:schema31.properties.request.properties.commentId,data:data22};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
}
if(data3.headSha !== undefined){
let data23 = data3.headSha;
if(typeof data23 === "string"){
if(!pattern7.test(data23)){
const err53 = {instancePath:instancePath+"/request/headSha",schemaPath:"#/$defs/sha/pattern",keyword:"pattern",params:{pattern: "^([0-9a-f]{40}|[0-9a-f]{64})$"},message:"must match pattern \""+"^([0-9a-f]{40}|[0-9a-f]{64})$"+"\"",schema:"^([0-9a-f]{40}|[0-9a-f]{64})$",parentSchema:schema33,data:data23};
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
const err54 = {instancePath:instancePath+"/request/headSha",schemaPath:"#/$defs/sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.type,parentSchema:schema33,data:data23};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
}
if(data3.handoffKey !== undefined){
let data24 = data3.handoffKey;
if(typeof data24 === "string"){
if(func2(data24) > 200){
const err55 = {instancePath:instancePath+"/request/handoffKey",schemaPath:"#/properties/request/properties/handoffKey/maxLength",keyword:"maxLength",params:{limit: 200},message:"must NOT have more than 200 characters",schema:200,parentSchema:schema31.properties.request.properties.handoffKey,data:data24};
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
const err56 = {instancePath:instancePath+"/request/handoffKey",schemaPath:"#/properties/request/properties/handoffKey/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.request.properties.handoffKey.type,parentSchema:schema31.properties.request.properties.handoffKey,data:data24};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
}
if(data3.event !== undefined){
let data25 = data3.event;
if(data25 && typeof data25 == "object" && !Array.isArray(data25)){
}
else {
const err57 = {instancePath:instancePath+"/request/event",schemaPath:"#/properties/request/properties/event/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.request.properties.event.type,parentSchema:schema31.properties.request.properties.event,data:data25};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
}
}
else {
const err58 = {instancePath:instancePath+"/request",schemaPath:"#/properties/request/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.request.type,parentSchema:schema31.properties.request,data:data3};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
}
if(data.configSha !== undefined){
let data26 = data.configSha;
if(typeof data26 === "string"){
if(!pattern7.test(data26)){
const err59 = {instancePath:instancePath+"/configSha",schemaPath:"#/$defs/sha/pattern",keyword:"pattern",params:{pattern: "^([0-9a-f]{40}|[0-9a-f]{64})$"},message:"must match pattern \""+"^([0-9a-f]{40}|[0-9a-f]{64})$"+"\"",schema:"^([0-9a-f]{40}|[0-9a-f]{64})$",parentSchema:schema33,data:data26};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
}
else {
const err60 = {instancePath:instancePath+"/configSha",schemaPath:"#/$defs/sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.type,parentSchema:schema33,data:data26};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
}
if(data.start !== undefined){
let data27 = data.start;
if(data27 && typeof data27 == "object" && !Array.isArray(data27)){
if(data27.headSha === undefined){
const err61 = {instancePath:instancePath+"/start",schemaPath:"#/properties/start/required",keyword:"required",params:{missingProperty: "headSha"},message:"must have required property '"+"headSha"+"'",schema:schema31.properties.start.required,parentSchema:schema31.properties.start,data:data27};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
if(data27.labels === undefined){
const err62 = {instancePath:instancePath+"/start",schemaPath:"#/properties/start/required",keyword:"required",params:{missingProperty: "labels"},message:"must have required property '"+"labels"+"'",schema:schema31.properties.start.required,parentSchema:schema31.properties.start,data:data27};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
for(const key5 in data27){
if(!(((((((key5 === "headSha") || (key5 === "baseSha")) || (key5 === "labels")) || (key5 === "textDigest")) || (key5 === "branch")) || (key5 === "branches")) || (key5 === "round"))){
const err63 = {instancePath:instancePath+"/start",schemaPath:"#/properties/start/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.start,data:data27};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
}
if(data27.headSha !== undefined){
let data28 = data27.headSha;
if(typeof data28 === "string"){
if(!pattern7.test(data28)){
const err64 = {instancePath:instancePath+"/start/headSha",schemaPath:"#/$defs/sha/pattern",keyword:"pattern",params:{pattern: "^([0-9a-f]{40}|[0-9a-f]{64})$"},message:"must match pattern \""+"^([0-9a-f]{40}|[0-9a-f]{64})$"+"\"",schema:"^([0-9a-f]{40}|[0-9a-f]{64})$",parentSchema:schema33,data:data28};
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
const err65 = {instancePath:instancePath+"/start/headSha",schemaPath:"#/$defs/sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.type,parentSchema:schema33,data:data28};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
}
if(data27.baseSha !== undefined){
let data29 = data27.baseSha;
if(typeof data29 === "string"){
if(!pattern7.test(data29)){
const err66 = {instancePath:instancePath+"/start/baseSha",schemaPath:"#/$defs/sha/pattern",keyword:"pattern",params:{pattern: "^([0-9a-f]{40}|[0-9a-f]{64})$"},message:"must match pattern \""+"^([0-9a-f]{40}|[0-9a-f]{64})$"+"\"",schema:"^([0-9a-f]{40}|[0-9a-f]{64})$",parentSchema:schema33,data:data29};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
}
else {
const err67 = {instancePath:instancePath+"/start/baseSha",schemaPath:"#/$defs/sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.type,parentSchema:schema33,data:data29};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
}
if(data27.labels !== undefined){
let data30 = data27.labels;
if(Array.isArray(data30)){
const len1 = data30.length;
for(let i1=0; i1<len1; i1++){
let data31 = data30[i1];
if(typeof data31 !== "string"){
const err68 = {instancePath:instancePath+"/start/labels/" + i1,schemaPath:"#/properties/start/properties/labels/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.start.properties.labels.items.type,parentSchema:schema31.properties.start.properties.labels.items,data:data31};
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
const err69 = {instancePath:instancePath+"/start/labels",schemaPath:"#/properties/start/properties/labels/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.start.properties.labels.type,parentSchema:schema31.properties.start.properties.labels,data:data30};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
}
if(data27.textDigest !== undefined){
let data32 = data27.textDigest;
if(typeof data32 === "string"){
if(!pattern4.test(data32)){
const err70 = {instancePath:instancePath+"/start/textDigest",schemaPath:"#/properties/start/properties/textDigest/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{16}$"},message:"must match pattern \""+"^[0-9a-f]{16}$"+"\"",schema:"^[0-9a-f]{16}$",parentSchema:schema31.properties.start.properties.textDigest,data:data32};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
}
else {
const err71 = {instancePath:instancePath+"/start/textDigest",schemaPath:"#/properties/start/properties/textDigest/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.start.properties.textDigest.type,parentSchema:schema31.properties.start.properties.textDigest,data:data32};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
}
if(data27.branch !== undefined){
let data33 = data27.branch;
if(typeof data33 === "string"){
if(func2(data33) > 255){
const err72 = {instancePath:instancePath+"/start/branch",schemaPath:"#/properties/start/properties/branch/maxLength",keyword:"maxLength",params:{limit: 255},message:"must NOT have more than 255 characters",schema:255,parentSchema:schema31.properties.start.properties.branch,data:data33};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
}
else {
const err73 = {instancePath:instancePath+"/start/branch",schemaPath:"#/properties/start/properties/branch/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.start.properties.branch.type,parentSchema:schema31.properties.start.properties.branch,data:data33};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
}
if(data27.branches !== undefined){
let data34 = data27.branches;
if(data34 && typeof data34 == "object" && !Array.isArray(data34)){
for(const key6 in data34){
let data35 = data34[key6];
if(typeof data35 === "string"){
if(!pattern7.test(data35)){
const err74 = {instancePath:instancePath+"/start/branches/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/sha/pattern",keyword:"pattern",params:{pattern: "^([0-9a-f]{40}|[0-9a-f]{64})$"},message:"must match pattern \""+"^([0-9a-f]{40}|[0-9a-f]{64})$"+"\"",schema:"^([0-9a-f]{40}|[0-9a-f]{64})$",parentSchema:schema33,data:data35};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
}
else {
const err75 = {instancePath:instancePath+"/start/branches/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.type,parentSchema:schema33,data:data35};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
}
}
else {
const err76 = {instancePath:instancePath+"/start/branches",schemaPath:"#/properties/start/properties/branches/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.start.properties.branches.type,parentSchema:schema31.properties.start.properties.branches,data:data34};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
}
if(data27.round !== undefined){
let data36 = data27.round;
if(!(((typeof data36 == "number") && (!(data36 % 1) && !isNaN(data36))) && (isFinite(data36)))){
const err77 = {instancePath:instancePath+"/start/round",schemaPath:"#/properties/start/properties/round/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.start.properties.round.type,parentSchema:schema31.properties.start.properties.round,data:data36};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
if((typeof data36 == "number") && (isFinite(data36))){
if(data36 < 1 || isNaN(data36)){
const err78 = {instancePath:instancePath+"/start/round",schemaPath:"#/properties/start/properties/round/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema31.properties.start.properties.round,data:data36};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
}
}
}
else {
const err79 = {instancePath:instancePath+"/start",schemaPath:"#/properties/start/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.start.type,parentSchema:schema31.properties.start,data:data27};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
}
if(data.ending !== undefined){
let data37 = data.ending;
if(data37 && typeof data37 == "object" && !Array.isArray(data37)){
if(data37.status === undefined){
const err80 = {instancePath:instancePath+"/ending",schemaPath:"#/properties/ending/required",keyword:"required",params:{missingProperty: "status"},message:"must have required property '"+"status"+"'",schema:schema31.properties.ending.required,parentSchema:schema31.properties.ending,data:data37};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
for(const key7 in data37){
if(!(((key7 === "status") || (key7 === "reason")) || (key7 === "code"))){
const err81 = {instancePath:instancePath+"/ending",schemaPath:"#/properties/ending/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.ending,data:data37};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
}
if(data37.status !== undefined){
let data38 = data37.status;
if(!((((data38 === "completed") || (data38 === "skipped")) || (data38 === "failed")) || (data38 === "cancelled"))){
const err82 = {instancePath:instancePath+"/ending/status",schemaPath:"#/properties/ending/properties/status/enum",keyword:"enum",params:{allowedValues: schema31.properties.ending.properties.status.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.ending.properties.status.enum,parentSchema:schema31.properties.ending.properties.status,data:data38};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
}
if(data37.reason !== undefined){
let data39 = data37.reason;
if(typeof data39 !== "string"){
const err83 = {instancePath:instancePath+"/ending/reason",schemaPath:"#/properties/ending/properties/reason/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.ending.properties.reason.type,parentSchema:schema31.properties.ending.properties.reason,data:data39};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
}
if(data37.code !== undefined){
let data40 = data37.code;
if(typeof data40 !== "string"){
const err84 = {instancePath:instancePath+"/ending/code",schemaPath:"#/properties/ending/properties/code/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.ending.properties.code.type,parentSchema:schema31.properties.ending.properties.code,data:data40};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
}
}
else {
const err85 = {instancePath:instancePath+"/ending",schemaPath:"#/properties/ending/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.ending.type,parentSchema:schema31.properties.ending,data:data37};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
}
if(data.outputs !== undefined){
let data41 = data.outputs;
if(data41 && typeof data41 == "object" && !Array.isArray(data41)){
for(const key8 in data41){
let data42 = data41[key8];
if(typeof data42 !== "string"){
const err86 = {instancePath:instancePath+"/outputs/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/outputs/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.outputs.additionalProperties.type,parentSchema:schema31.properties.outputs.additionalProperties,data:data42};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
}
}
else {
const err87 = {instancePath:instancePath+"/outputs",schemaPath:"#/properties/outputs/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.outputs.type,parentSchema:schema31.properties.outputs,data:data41};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
}
if(data.commands !== undefined){
let data43 = data.commands;
if(Array.isArray(data43)){
const len2 = data43.length;
for(let i2=0; i2<len2; i2++){
let data44 = data43[i2];
if(data44 && typeof data44 == "object" && !Array.isArray(data44)){
if(data44.phase === undefined){
const err88 = {instancePath:instancePath+"/commands/" + i2,schemaPath:"#/properties/commands/items/required",keyword:"required",params:{missingProperty: "phase"},message:"must have required property '"+"phase"+"'",schema:schema31.properties.commands.items.required,parentSchema:schema31.properties.commands.items,data:data44};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
if(data44.run === undefined){
const err89 = {instancePath:instancePath+"/commands/" + i2,schemaPath:"#/properties/commands/items/required",keyword:"required",params:{missingProperty: "run"},message:"must have required property '"+"run"+"'",schema:schema31.properties.commands.items.required,parentSchema:schema31.properties.commands.items,data:data44};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
if(data44.result === undefined){
const err90 = {instancePath:instancePath+"/commands/" + i2,schemaPath:"#/properties/commands/items/required",keyword:"required",params:{missingProperty: "result"},message:"must have required property '"+"result"+"'",schema:schema31.properties.commands.items.required,parentSchema:schema31.properties.commands.items,data:data44};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
if(data44.seconds === undefined){
const err91 = {instancePath:instancePath+"/commands/" + i2,schemaPath:"#/properties/commands/items/required",keyword:"required",params:{missingProperty: "seconds"},message:"must have required property '"+"seconds"+"'",schema:schema31.properties.commands.items.required,parentSchema:schema31.properties.commands.items,data:data44};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
for(const key9 in data44){
if(!(((((key9 === "phase") || (key9 === "run")) || (key9 === "result")) || (key9 === "seconds")) || (key9 === "tail"))){
const err92 = {instancePath:instancePath+"/commands/" + i2,schemaPath:"#/properties/commands/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key9},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.commands.items,data:data44};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
}
if(data44.phase !== undefined){
let data45 = data44.phase;
if(!((data45 === "setup") || (data45 === "verify"))){
const err93 = {instancePath:instancePath+"/commands/" + i2+"/phase",schemaPath:"#/properties/commands/items/properties/phase/enum",keyword:"enum",params:{allowedValues: schema31.properties.commands.items.properties.phase.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.commands.items.properties.phase.enum,parentSchema:schema31.properties.commands.items.properties.phase,data:data45};
if(vErrors === null){
vErrors = [err93];
}
else {
vErrors.push(err93);
}
errors++;
}
}
if(data44.run !== undefined){
let data46 = data44.run;
if(typeof data46 !== "string"){
const err94 = {instancePath:instancePath+"/commands/" + i2+"/run",schemaPath:"#/properties/commands/items/properties/run/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.commands.items.properties.run.type,parentSchema:schema31.properties.commands.items.properties.run,data:data46};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
}
if(data44.result !== undefined){
let data47 = data44.result;
if(!(((((data47 === "passed") || (data47 === "failed")) || (data47 === "fails-on-base")) || (data47 === "not-applicable")) || (data47 === "not-run"))){
const err95 = {instancePath:instancePath+"/commands/" + i2+"/result",schemaPath:"#/properties/commands/items/properties/result/enum",keyword:"enum",params:{allowedValues: schema31.properties.commands.items.properties.result.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.commands.items.properties.result.enum,parentSchema:schema31.properties.commands.items.properties.result,data:data47};
if(vErrors === null){
vErrors = [err95];
}
else {
vErrors.push(err95);
}
errors++;
}
}
if(data44.seconds !== undefined){
let data48 = data44.seconds;
if(!((typeof data48 == "number") && (isFinite(data48)))){
const err96 = {instancePath:instancePath+"/commands/" + i2+"/seconds",schemaPath:"#/properties/commands/items/properties/seconds/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.commands.items.properties.seconds.type,parentSchema:schema31.properties.commands.items.properties.seconds,data:data48};
if(vErrors === null){
vErrors = [err96];
}
else {
vErrors.push(err96);
}
errors++;
}
}
if(data44.tail !== undefined){
let data49 = data44.tail;
if(typeof data49 !== "string"){
const err97 = {instancePath:instancePath+"/commands/" + i2+"/tail",schemaPath:"#/properties/commands/items/properties/tail/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.commands.items.properties.tail.type,parentSchema:schema31.properties.commands.items.properties.tail,data:data49};
if(vErrors === null){
vErrors = [err97];
}
else {
vErrors.push(err97);
}
errors++;
}
}
}
else {
const err98 = {instancePath:instancePath+"/commands/" + i2,schemaPath:"#/properties/commands/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.commands.items.type,parentSchema:schema31.properties.commands.items,data:data44};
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
const err99 = {instancePath:instancePath+"/commands",schemaPath:"#/properties/commands/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.commands.type,parentSchema:schema31.properties.commands,data:data43};
if(vErrors === null){
vErrors = [err99];
}
else {
vErrors.push(err99);
}
errors++;
}
}
if(data.metrics !== undefined){
let data50 = data.metrics;
if(data50 && typeof data50 == "object" && !Array.isArray(data50)){
if(data50.seconds === undefined){
const err100 = {instancePath:instancePath+"/metrics",schemaPath:"#/properties/metrics/required",keyword:"required",params:{missingProperty: "seconds"},message:"must have required property '"+"seconds"+"'",schema:schema31.properties.metrics.required,parentSchema:schema31.properties.metrics,data:data50};
if(vErrors === null){
vErrors = [err100];
}
else {
vErrors.push(err100);
}
errors++;
}
for(const key10 in data50){
if(!(func1.call(schema31.properties.metrics.properties, key10))){
const err101 = {instancePath:instancePath+"/metrics",schemaPath:"#/properties/metrics/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key10},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.metrics,data:data50};
if(vErrors === null){
vErrors = [err101];
}
else {
vErrors.push(err101);
}
errors++;
}
}
if(data50.seconds !== undefined){
let data51 = data50.seconds;
if(!((typeof data51 == "number") && (isFinite(data51)))){
const err102 = {instancePath:instancePath+"/metrics/seconds",schemaPath:"#/properties/metrics/properties/seconds/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.metrics.properties.seconds.type,parentSchema:schema31.properties.metrics.properties.seconds,data:data51};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
}
if(data50.runtime !== undefined){
let data52 = data50.runtime;
if(typeof data52 !== "string"){
const err103 = {instancePath:instancePath+"/metrics/runtime",schemaPath:"#/properties/metrics/properties/runtime/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.metrics.properties.runtime.type,parentSchema:schema31.properties.metrics.properties.runtime,data:data52};
if(vErrors === null){
vErrors = [err103];
}
else {
vErrors.push(err103);
}
errors++;
}
}
if(data50.model !== undefined){
let data53 = data50.model;
if(typeof data53 !== "string"){
const err104 = {instancePath:instancePath+"/metrics/model",schemaPath:"#/properties/metrics/properties/model/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.metrics.properties.model.type,parentSchema:schema31.properties.metrics.properties.model,data:data53};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
}
errors++;
}
}
if(data50.iterations !== undefined){
let data54 = data50.iterations;
if(!(((typeof data54 == "number") && (!(data54 % 1) && !isNaN(data54))) && (isFinite(data54)))){
const err105 = {instancePath:instancePath+"/metrics/iterations",schemaPath:"#/properties/metrics/properties/iterations/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.metrics.properties.iterations.type,parentSchema:schema31.properties.metrics.properties.iterations,data:data54};
if(vErrors === null){
vErrors = [err105];
}
else {
vErrors.push(err105);
}
errors++;
}
}
if(data50.toolCalls !== undefined){
let data55 = data50.toolCalls;
if(!(((typeof data55 == "number") && (!(data55 % 1) && !isNaN(data55))) && (isFinite(data55)))){
const err106 = {instancePath:instancePath+"/metrics/toolCalls",schemaPath:"#/properties/metrics/properties/toolCalls/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.metrics.properties.toolCalls.type,parentSchema:schema31.properties.metrics.properties.toolCalls,data:data55};
if(vErrors === null){
vErrors = [err106];
}
else {
vErrors.push(err106);
}
errors++;
}
}
if(data50.inputTokens !== undefined){
let data56 = data50.inputTokens;
if(!(((typeof data56 == "number") && (!(data56 % 1) && !isNaN(data56))) && (isFinite(data56)))){
const err107 = {instancePath:instancePath+"/metrics/inputTokens",schemaPath:"#/properties/metrics/properties/inputTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.metrics.properties.inputTokens.type,parentSchema:schema31.properties.metrics.properties.inputTokens,data:data56};
if(vErrors === null){
vErrors = [err107];
}
else {
vErrors.push(err107);
}
errors++;
}
}
if(data50.outputTokens !== undefined){
let data57 = data50.outputTokens;
if(!(((typeof data57 == "number") && (!(data57 % 1) && !isNaN(data57))) && (isFinite(data57)))){
const err108 = {instancePath:instancePath+"/metrics/outputTokens",schemaPath:"#/properties/metrics/properties/outputTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.metrics.properties.outputTokens.type,parentSchema:schema31.properties.metrics.properties.outputTokens,data:data57};
if(vErrors === null){
vErrors = [err108];
}
else {
vErrors.push(err108);
}
errors++;
}
}
if(data50.costUsd !== undefined){
let data58 = data50.costUsd;
if(!((typeof data58 == "number") && (isFinite(data58)))){
const err109 = {instancePath:instancePath+"/metrics/costUsd",schemaPath:"#/properties/metrics/properties/costUsd/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.metrics.properties.costUsd.type,parentSchema:schema31.properties.metrics.properties.costUsd,data:data58};
if(vErrors === null){
vErrors = [err109];
}
else {
vErrors.push(err109);
}
errors++;
}
}
if(data50.chargedUsd !== undefined){
let data59 = data50.chargedUsd;
if((typeof data59 == "number") && (isFinite(data59))){
if(data59 < 0 || isNaN(data59)){
const err110 = {instancePath:instancePath+"/metrics/chargedUsd",schemaPath:"#/properties/metrics/properties/chargedUsd/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.metrics.properties.chargedUsd,data:data59};
if(vErrors === null){
vErrors = [err110];
}
else {
vErrors.push(err110);
}
errors++;
}
}
else {
const err111 = {instancePath:instancePath+"/metrics/chargedUsd",schemaPath:"#/properties/metrics/properties/chargedUsd/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.metrics.properties.chargedUsd.type,parentSchema:schema31.properties.metrics.properties.chargedUsd,data:data59};
if(vErrors === null){
vErrors = [err111];
}
else {
vErrors.push(err111);
}
errors++;
}
}
if(data50.cap !== undefined){
let data60 = data50.cap;
if(data60 && typeof data60 == "object" && !Array.isArray(data60)){
if(data60.usd === undefined){
const err112 = {instancePath:instancePath+"/metrics/cap",schemaPath:"#/properties/metrics/properties/cap/required",keyword:"required",params:{missingProperty: "usd"},message:"must have required property '"+"usd"+"'",schema:schema31.properties.metrics.properties.cap.required,parentSchema:schema31.properties.metrics.properties.cap,data:data60};
if(vErrors === null){
vErrors = [err112];
}
else {
vErrors.push(err112);
}
errors++;
}
if(data60.setting === undefined){
const err113 = {instancePath:instancePath+"/metrics/cap",schemaPath:"#/properties/metrics/properties/cap/required",keyword:"required",params:{missingProperty: "setting"},message:"must have required property '"+"setting"+"'",schema:schema31.properties.metrics.properties.cap.required,parentSchema:schema31.properties.metrics.properties.cap,data:data60};
if(vErrors === null){
vErrors = [err113];
}
else {
vErrors.push(err113);
}
errors++;
}
for(const key11 in data60){
if(!((key11 === "usd") || (key11 === "setting"))){
const err114 = {instancePath:instancePath+"/metrics/cap",schemaPath:"#/properties/metrics/properties/cap/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key11},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.metrics.properties.cap,data:data60};
if(vErrors === null){
vErrors = [err114];
}
else {
vErrors.push(err114);
}
errors++;
}
}
if(data60.usd !== undefined){
let data61 = data60.usd;
if(!((typeof data61 == "number") && (isFinite(data61)))){
const err115 = {instancePath:instancePath+"/metrics/cap/usd",schemaPath:"#/properties/metrics/properties/cap/properties/usd/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.metrics.properties.cap.properties.usd.type,parentSchema:schema31.properties.metrics.properties.cap.properties.usd,data:data61};
if(vErrors === null){
vErrors = [err115];
}
else {
vErrors.push(err115);
}
errors++;
}
}
if(data60.setting !== undefined){
let data62 = data60.setting;
if(typeof data62 === "string"){
if(!pattern13.test(data62)){
const err116 = {instancePath:instancePath+"/metrics/cap/setting",schemaPath:"#/properties/metrics/properties/cap/properties/setting/pattern",keyword:"pattern",params:{pattern: "^[a-z_.]{1,40}$"},message:"must match pattern \""+"^[a-z_.]{1,40}$"+"\"",schema:"^[a-z_.]{1,40}$",parentSchema:schema31.properties.metrics.properties.cap.properties.setting,data:data62};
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
const err117 = {instancePath:instancePath+"/metrics/cap/setting",schemaPath:"#/properties/metrics/properties/cap/properties/setting/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.metrics.properties.cap.properties.setting.type,parentSchema:schema31.properties.metrics.properties.cap.properties.setting,data:data62};
if(vErrors === null){
vErrors = [err117];
}
else {
vErrors.push(err117);
}
errors++;
}
}
}
else {
const err118 = {instancePath:instancePath+"/metrics/cap",schemaPath:"#/properties/metrics/properties/cap/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.metrics.properties.cap.type,parentSchema:schema31.properties.metrics.properties.cap,data:data60};
if(vErrors === null){
vErrors = [err118];
}
else {
vErrors.push(err118);
}
errors++;
}
}
}
else {
const err119 = {instancePath:instancePath+"/metrics",schemaPath:"#/properties/metrics/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.metrics.type,parentSchema:schema31.properties.metrics,data:data50};
if(vErrors === null){
vErrors = [err119];
}
else {
vErrors.push(err119);
}
errors++;
}
}
}
else {
const err120 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err120];
}
else {
vErrors.push(err120);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
