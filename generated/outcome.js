// Generated from schemas/outcome.schema.json by `npm run generate`.
import ucs2length from 'ajv/dist/runtime/ucs2length.js';
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"OutcomeRecord","type":"object","additionalProperties":false,"required":["version","id","repo","request","configSha","ending","commands","metrics"],"properties":{"version":{"const":1},"id":{"type":"string","pattern":"^[0-9a-f]{16}$"},"repo":{"type":"string","maxLength":512},"request":{"type":"object","additionalProperties":false,"required":["agent","role","number","cause","actor"],"properties":{"agent":{"type":"string","pattern":"^[a-zA-Z0-9][a-zA-Z0-9_-]*$"},"role":{"type":"string","pattern":"^[a-z][a-z0-9_-]*$"},"number":{"type":"integer","minimum":1},"cause":{"enum":["command","event","changes-requested","ci-failed","schedule"]},"actor":{"type":"object","additionalProperties":false,"required":["login","bot"],"properties":{"login":{"type":"string"},"bot":{"type":"boolean"}}},"asOf":{"type":"string","maxLength":40},"instruction":{"type":"string"},"force":{"type":"boolean"},"outsider":{"type":"string"},"relay":{"type":"object","additionalProperties":false,"required":["agents","origin","originRole","outcome"],"properties":{"agents":{"type":"array","items":{"type":"string"}},"origin":{"$ref":"#/properties/request/properties/actor"},"originRole":{"type":"string"},"outcome":{"type":"string"}}},"seen":{"type":"object","additionalProperties":false,"required":["by","handled","newest"],"properties":{"by":{"enum":["poll","trigger","rule"]},"handled":{"type":"object","additionalProperties":false,"required":["through","ids"],"properties":{"through":{"type":"string"},"ids":{"type":"array","items":{"type":"string"}}}},"newest":{"$ref":"#/properties/request/properties/seen/properties/handled"}}},"overlays":{"type":"array","items":{"type":"string"}},"commentId":{"type":"integer"},"headSha":{"$ref":"#/$defs/sha"},"handoffKey":{"type":"string","maxLength":200},"event":{"type":"object","additionalProperties":true}}},"configSha":{"$ref":"#/$defs/sha"},"start":{"title":"Start","type":"object","additionalProperties":false,"required":["headSha","labels"],"properties":{"headSha":{"$ref":"#/$defs/sha"},"baseSha":{"$ref":"#/$defs/sha"},"labels":{"type":"array","items":{"type":"string"}},"textDigest":{"type":"string","pattern":"^[0-9a-f]{16}$"},"branch":{"type":"string","maxLength":255},"branches":{"type":"object","additionalProperties":{"$ref":"#/$defs/sha"}},"seq":{"type":"integer","minimum":0},"round":{"type":"integer","minimum":1}}},"ending":{"title":"Ending","type":"object","additionalProperties":false,"required":["status"],"properties":{"status":{"enum":["completed","skipped","failed","cancelled"]},"reason":{"type":"string"},"code":{"type":"string"}}},"outputs":{"type":"object","additionalProperties":{"type":"string"}},"commands":{"type":"array","items":{"title":"CommandReport","type":"object","additionalProperties":false,"required":["phase","run","result","seconds"],"properties":{"phase":{"enum":["setup","verify"]},"run":{"type":"string"},"result":{"enum":["passed","failed","fails-on-base","not-applicable","not-run"]},"seconds":{"type":"number"},"tail":{"type":"string"}}}},"metrics":{"title":"Metrics","type":"object","additionalProperties":false,"required":["seconds"],"properties":{"seconds":{"type":"number"},"runtime":{"type":"string"},"model":{"type":"string"},"onePass":{"type":"boolean"},"iterations":{"type":"integer"},"toolCalls":{"type":"integer"},"inputTokens":{"type":"integer"},"outputTokens":{"type":"integer"},"costUsd":{"type":"number"},"chargedUsd":{"type":"number","minimum":0},"cap":{"type":"object","additionalProperties":false,"required":["usd","setting"],"properties":{"usd":{"type":"number"},"setting":{"type":"string","pattern":"^[a-z_.]{1,40}$"}}}}}},"$defs":{"sha":{"type":"string","pattern":"^([0-9a-f]{40}|[0-9a-f]{64})$"}}};
const schema32 = {"type":"object","additionalProperties":false,"required":["login","bot"],"properties":{"login":{"type":"string"},"bot":{"type":"boolean"}}};
const schema33 = {"type":"object","additionalProperties":false,"required":["through","ids"],"properties":{"through":{"type":"string"},"ids":{"type":"array","items":{"type":"string"}}}};
const schema34 = {"type":"string","pattern":"^([0-9a-f]{40}|[0-9a-f]{64})$"};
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
if(data3.asOf !== undefined){
let data11 = data3.asOf;
if(typeof data11 === "string"){
if(func2(data11) > 40){
const err33 = {instancePath:instancePath+"/request/asOf",schemaPath:"#/properties/request/properties/asOf/maxLength",keyword:"maxLength",params:{limit: 40},message:"must NOT have more than 40 characters",schema:40,parentSchema:schema31.properties.request.properties.asOf,data:data11};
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
const err34 = {instancePath:instancePath+"/request/asOf",schemaPath:"#/properties/request/properties/asOf/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.request.properties.asOf.type,parentSchema:schema31.properties.request.properties.asOf,data:data11};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
if(data3.instruction !== undefined){
let data12 = data3.instruction;
if(typeof data12 !== "string"){
const err35 = {instancePath:instancePath+"/request/instruction",schemaPath:"#/properties/request/properties/instruction/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.request.properties.instruction.type,parentSchema:schema31.properties.request.properties.instruction,data:data12};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
if(data3.force !== undefined){
let data13 = data3.force;
if(typeof data13 !== "boolean"){
const err36 = {instancePath:instancePath+"/request/force",schemaPath:"#/properties/request/properties/force/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.request.properties.force.type,parentSchema:schema31.properties.request.properties.force,data:data13};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
if(data3.outsider !== undefined){
let data14 = data3.outsider;
if(typeof data14 !== "string"){
const err37 = {instancePath:instancePath+"/request/outsider",schemaPath:"#/properties/request/properties/outsider/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.request.properties.outsider.type,parentSchema:schema31.properties.request.properties.outsider,data:data14};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
if(data3.relay !== undefined){
let data15 = data3.relay;
if(data15 && typeof data15 == "object" && !Array.isArray(data15)){
if(data15.agents === undefined){
const err38 = {instancePath:instancePath+"/request/relay",schemaPath:"#/properties/request/properties/relay/required",keyword:"required",params:{missingProperty: "agents"},message:"must have required property '"+"agents"+"'",schema:schema31.properties.request.properties.relay.required,parentSchema:schema31.properties.request.properties.relay,data:data15};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
if(data15.origin === undefined){
const err39 = {instancePath:instancePath+"/request/relay",schemaPath:"#/properties/request/properties/relay/required",keyword:"required",params:{missingProperty: "origin"},message:"must have required property '"+"origin"+"'",schema:schema31.properties.request.properties.relay.required,parentSchema:schema31.properties.request.properties.relay,data:data15};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
if(data15.originRole === undefined){
const err40 = {instancePath:instancePath+"/request/relay",schemaPath:"#/properties/request/properties/relay/required",keyword:"required",params:{missingProperty: "originRole"},message:"must have required property '"+"originRole"+"'",schema:schema31.properties.request.properties.relay.required,parentSchema:schema31.properties.request.properties.relay,data:data15};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
if(data15.outcome === undefined){
const err41 = {instancePath:instancePath+"/request/relay",schemaPath:"#/properties/request/properties/relay/required",keyword:"required",params:{missingProperty: "outcome"},message:"must have required property '"+"outcome"+"'",schema:schema31.properties.request.properties.relay.required,parentSchema:schema31.properties.request.properties.relay,data:data15};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
for(const key3 in data15){
if(!((((key3 === "agents") || (key3 === "origin")) || (key3 === "originRole")) || (key3 === "outcome"))){
const err42 = {instancePath:instancePath+"/request/relay",schemaPath:"#/properties/request/properties/relay/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.request.properties.relay,data:data15};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
if(data15.agents !== undefined){
let data16 = data15.agents;
if(Array.isArray(data16)){
const len0 = data16.length;
for(let i0=0; i0<len0; i0++){
let data17 = data16[i0];
if(typeof data17 !== "string"){
const err43 = {instancePath:instancePath+"/request/relay/agents/" + i0,schemaPath:"#/properties/request/properties/relay/properties/agents/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.request.properties.relay.properties.agents.items.type,parentSchema:schema31.properties.request.properties.relay.properties.agents.items,data:data17};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
}
else {
const err44 = {instancePath:instancePath+"/request/relay/agents",schemaPath:"#/properties/request/properties/relay/properties/agents/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.request.properties.relay.properties.agents.type,parentSchema:schema31.properties.request.properties.relay.properties.agents,data:data16};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
}
if(data15.origin !== undefined){
let data18 = data15.origin;
if(data18 && typeof data18 == "object" && !Array.isArray(data18)){
if(data18.login === undefined){
const err45 = {instancePath:instancePath+"/request/relay/origin",schemaPath:"#/properties/request/properties/actor/required",keyword:"required",params:{missingProperty: "login"},message:"must have required property '"+"login"+"'",schema:schema32.required,parentSchema:schema32,data:data18};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
if(data18.bot === undefined){
const err46 = {instancePath:instancePath+"/request/relay/origin",schemaPath:"#/properties/request/properties/actor/required",keyword:"required",params:{missingProperty: "bot"},message:"must have required property '"+"bot"+"'",schema:schema32.required,parentSchema:schema32,data:data18};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
for(const key4 in data18){
if(!((key4 === "login") || (key4 === "bot"))){
const err47 = {instancePath:instancePath+"/request/relay/origin",schemaPath:"#/properties/request/properties/actor/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties",schema:false,parentSchema:schema32,data:data18};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
}
if(data18.login !== undefined){
let data19 = data18.login;
if(typeof data19 !== "string"){
const err48 = {instancePath:instancePath+"/request/relay/origin/login",schemaPath:"#/properties/request/properties/actor/properties/login/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.login.type,parentSchema:schema32.properties.login,data:data19};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
}
if(data18.bot !== undefined){
let data20 = data18.bot;
if(typeof data20 !== "boolean"){
const err49 = {instancePath:instancePath+"/request/relay/origin/bot",schemaPath:"#/properties/request/properties/actor/properties/bot/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema32.properties.bot.type,parentSchema:schema32.properties.bot,data:data20};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
}
else {
const err50 = {instancePath:instancePath+"/request/relay/origin",schemaPath:"#/properties/request/properties/actor/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema32.type,parentSchema:schema32,data:data18};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
}
if(data15.originRole !== undefined){
let data21 = data15.originRole;
if(typeof data21 !== "string"){
const err51 = {instancePath:instancePath+"/request/relay/originRole",schemaPath:"#/properties/request/properties/relay/properties/originRole/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.request.properties.relay.properties.originRole.type,parentSchema:schema31.properties.request.properties.relay.properties.originRole,data:data21};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
}
if(data15.outcome !== undefined){
let data22 = data15.outcome;
if(typeof data22 !== "string"){
const err52 = {instancePath:instancePath+"/request/relay/outcome",schemaPath:"#/properties/request/properties/relay/properties/outcome/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.request.properties.relay.properties.outcome.type,parentSchema:schema31.properties.request.properties.relay.properties.outcome,data:data22};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
}
}
else {
const err53 = {instancePath:instancePath+"/request/relay",schemaPath:"#/properties/request/properties/relay/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.request.properties.relay.type,parentSchema:schema31.properties.request.properties.relay,data:data15};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
}
if(data3.seen !== undefined){
let data23 = data3.seen;
if(data23 && typeof data23 == "object" && !Array.isArray(data23)){
if(data23.by === undefined){
const err54 = {instancePath:instancePath+"/request/seen",schemaPath:"#/properties/request/properties/seen/required",keyword:"required",params:{missingProperty: "by"},message:"must have required property '"+"by"+"'",schema:schema31.properties.request.properties.seen.required,parentSchema:schema31.properties.request.properties.seen,data:data23};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
if(data23.handled === undefined){
const err55 = {instancePath:instancePath+"/request/seen",schemaPath:"#/properties/request/properties/seen/required",keyword:"required",params:{missingProperty: "handled"},message:"must have required property '"+"handled"+"'",schema:schema31.properties.request.properties.seen.required,parentSchema:schema31.properties.request.properties.seen,data:data23};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
if(data23.newest === undefined){
const err56 = {instancePath:instancePath+"/request/seen",schemaPath:"#/properties/request/properties/seen/required",keyword:"required",params:{missingProperty: "newest"},message:"must have required property '"+"newest"+"'",schema:schema31.properties.request.properties.seen.required,parentSchema:schema31.properties.request.properties.seen,data:data23};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
for(const key5 in data23){
if(!(((key5 === "by") || (key5 === "handled")) || (key5 === "newest"))){
const err57 = {instancePath:instancePath+"/request/seen",schemaPath:"#/properties/request/properties/seen/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.request.properties.seen,data:data23};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
}
if(data23.by !== undefined){
let data24 = data23.by;
if(!(((data24 === "poll") || (data24 === "trigger")) || (data24 === "rule"))){
const err58 = {instancePath:instancePath+"/request/seen/by",schemaPath:"#/properties/request/properties/seen/properties/by/enum",keyword:"enum",params:{allowedValues: schema31.properties.request.properties.seen.properties.by.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.request.properties.seen.properties.by.enum,parentSchema:schema31.properties.request.properties.seen.properties.by,data:data24};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
}
if(data23.handled !== undefined){
let data25 = data23.handled;
if(data25 && typeof data25 == "object" && !Array.isArray(data25)){
if(data25.through === undefined){
const err59 = {instancePath:instancePath+"/request/seen/handled",schemaPath:"#/properties/request/properties/seen/properties/handled/required",keyword:"required",params:{missingProperty: "through"},message:"must have required property '"+"through"+"'",schema:schema31.properties.request.properties.seen.properties.handled.required,parentSchema:schema31.properties.request.properties.seen.properties.handled,data:data25};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
if(data25.ids === undefined){
const err60 = {instancePath:instancePath+"/request/seen/handled",schemaPath:"#/properties/request/properties/seen/properties/handled/required",keyword:"required",params:{missingProperty: "ids"},message:"must have required property '"+"ids"+"'",schema:schema31.properties.request.properties.seen.properties.handled.required,parentSchema:schema31.properties.request.properties.seen.properties.handled,data:data25};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
for(const key6 in data25){
if(!((key6 === "through") || (key6 === "ids"))){
const err61 = {instancePath:instancePath+"/request/seen/handled",schemaPath:"#/properties/request/properties/seen/properties/handled/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.request.properties.seen.properties.handled,data:data25};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
}
if(data25.through !== undefined){
let data26 = data25.through;
if(typeof data26 !== "string"){
const err62 = {instancePath:instancePath+"/request/seen/handled/through",schemaPath:"#/properties/request/properties/seen/properties/handled/properties/through/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.request.properties.seen.properties.handled.properties.through.type,parentSchema:schema31.properties.request.properties.seen.properties.handled.properties.through,data:data26};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
}
if(data25.ids !== undefined){
let data27 = data25.ids;
if(Array.isArray(data27)){
const len1 = data27.length;
for(let i1=0; i1<len1; i1++){
let data28 = data27[i1];
if(typeof data28 !== "string"){
const err63 = {instancePath:instancePath+"/request/seen/handled/ids/" + i1,schemaPath:"#/properties/request/properties/seen/properties/handled/properties/ids/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.request.properties.seen.properties.handled.properties.ids.items.type,parentSchema:schema31.properties.request.properties.seen.properties.handled.properties.ids.items,data:data28};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
}
}
else {
const err64 = {instancePath:instancePath+"/request/seen/handled/ids",schemaPath:"#/properties/request/properties/seen/properties/handled/properties/ids/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.request.properties.seen.properties.handled.properties.ids.type,parentSchema:schema31.properties.request.properties.seen.properties.handled.properties.ids,data:data27};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
}
}
else {
const err65 = {instancePath:instancePath+"/request/seen/handled",schemaPath:"#/properties/request/properties/seen/properties/handled/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.request.properties.seen.properties.handled.type,parentSchema:schema31.properties.request.properties.seen.properties.handled,data:data25};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
}
if(data23.newest !== undefined){
let data29 = data23.newest;
if(data29 && typeof data29 == "object" && !Array.isArray(data29)){
if(data29.through === undefined){
const err66 = {instancePath:instancePath+"/request/seen/newest",schemaPath:"#/properties/request/properties/seen/properties/handled/required",keyword:"required",params:{missingProperty: "through"},message:"must have required property '"+"through"+"'",schema:schema33.required,parentSchema:schema33,data:data29};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
if(data29.ids === undefined){
const err67 = {instancePath:instancePath+"/request/seen/newest",schemaPath:"#/properties/request/properties/seen/properties/handled/required",keyword:"required",params:{missingProperty: "ids"},message:"must have required property '"+"ids"+"'",schema:schema33.required,parentSchema:schema33,data:data29};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
for(const key7 in data29){
if(!((key7 === "through") || (key7 === "ids"))){
const err68 = {instancePath:instancePath+"/request/seen/newest",schemaPath:"#/properties/request/properties/seen/properties/handled/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},message:"must NOT have additional properties",schema:false,parentSchema:schema33,data:data29};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
}
if(data29.through !== undefined){
let data30 = data29.through;
if(typeof data30 !== "string"){
const err69 = {instancePath:instancePath+"/request/seen/newest/through",schemaPath:"#/properties/request/properties/seen/properties/handled/properties/through/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.properties.through.type,parentSchema:schema33.properties.through,data:data30};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
}
if(data29.ids !== undefined){
let data31 = data29.ids;
if(Array.isArray(data31)){
const len2 = data31.length;
for(let i2=0; i2<len2; i2++){
let data32 = data31[i2];
if(typeof data32 !== "string"){
const err70 = {instancePath:instancePath+"/request/seen/newest/ids/" + i2,schemaPath:"#/properties/request/properties/seen/properties/handled/properties/ids/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.properties.ids.items.type,parentSchema:schema33.properties.ids.items,data:data32};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
}
}
else {
const err71 = {instancePath:instancePath+"/request/seen/newest/ids",schemaPath:"#/properties/request/properties/seen/properties/handled/properties/ids/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema33.properties.ids.type,parentSchema:schema33.properties.ids,data:data31};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
}
}
else {
const err72 = {instancePath:instancePath+"/request/seen/newest",schemaPath:"#/properties/request/properties/seen/properties/handled/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema33.type,parentSchema:schema33,data:data29};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
}
}
else {
const err73 = {instancePath:instancePath+"/request/seen",schemaPath:"#/properties/request/properties/seen/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.request.properties.seen.type,parentSchema:schema31.properties.request.properties.seen,data:data23};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
}
if(data3.overlays !== undefined){
let data33 = data3.overlays;
if(Array.isArray(data33)){
const len3 = data33.length;
for(let i3=0; i3<len3; i3++){
let data34 = data33[i3];
if(typeof data34 !== "string"){
const err74 = {instancePath:instancePath+"/request/overlays/" + i3,schemaPath:"#/properties/request/properties/overlays/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.request.properties.overlays.items.type,parentSchema:schema31.properties.request.properties.overlays.items,data:data34};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
}
}
else {
const err75 = {instancePath:instancePath+"/request/overlays",schemaPath:"#/properties/request/properties/overlays/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.request.properties.overlays.type,parentSchema:schema31.properties.request.properties.overlays,data:data33};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
}
if(data3.commentId !== undefined){
let data35 = data3.commentId;
if(!(((typeof data35 == "number") && (!(data35 % 1) && !isNaN(data35))) && (isFinite(data35)))){
const err76 = {instancePath:instancePath+"/request/commentId",schemaPath:"#/properties/request/properties/commentId/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.request.properties.commentId.type,parentSchema:schema31.properties.request.properties.commentId,data:data35};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
}
if(data3.headSha !== undefined){
let data36 = data3.headSha;
if(typeof data36 === "string"){
if(!pattern7.test(data36)){
const err77 = {instancePath:instancePath+"/request/headSha",schemaPath:"#/$defs/sha/pattern",keyword:"pattern",params:{pattern: "^([0-9a-f]{40}|[0-9a-f]{64})$"},message:"must match pattern \""+"^([0-9a-f]{40}|[0-9a-f]{64})$"+"\"",schema:"^([0-9a-f]{40}|[0-9a-f]{64})$",parentSchema:schema34,data:data36};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
}
else {
const err78 = {instancePath:instancePath+"/request/headSha",schemaPath:"#/$defs/sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema34.type,parentSchema:schema34,data:data36};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
}
if(data3.handoffKey !== undefined){
let data37 = data3.handoffKey;
if(typeof data37 === "string"){
if(func2(data37) > 200){
const err79 = {instancePath:instancePath+"/request/handoffKey",schemaPath:"#/properties/request/properties/handoffKey/maxLength",keyword:"maxLength",params:{limit: 200},message:"must NOT have more than 200 characters",schema:200,parentSchema:schema31.properties.request.properties.handoffKey,data:data37};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
}
else {
const err80 = {instancePath:instancePath+"/request/handoffKey",schemaPath:"#/properties/request/properties/handoffKey/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.request.properties.handoffKey.type,parentSchema:schema31.properties.request.properties.handoffKey,data:data37};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
}
if(data3.event !== undefined){
let data38 = data3.event;
if(data38 && typeof data38 == "object" && !Array.isArray(data38)){
}
else {
const err81 = {instancePath:instancePath+"/request/event",schemaPath:"#/properties/request/properties/event/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.request.properties.event.type,parentSchema:schema31.properties.request.properties.event,data:data38};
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
const err82 = {instancePath:instancePath+"/request",schemaPath:"#/properties/request/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.request.type,parentSchema:schema31.properties.request,data:data3};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
}
if(data.configSha !== undefined){
let data39 = data.configSha;
if(typeof data39 === "string"){
if(!pattern7.test(data39)){
const err83 = {instancePath:instancePath+"/configSha",schemaPath:"#/$defs/sha/pattern",keyword:"pattern",params:{pattern: "^([0-9a-f]{40}|[0-9a-f]{64})$"},message:"must match pattern \""+"^([0-9a-f]{40}|[0-9a-f]{64})$"+"\"",schema:"^([0-9a-f]{40}|[0-9a-f]{64})$",parentSchema:schema34,data:data39};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
}
else {
const err84 = {instancePath:instancePath+"/configSha",schemaPath:"#/$defs/sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema34.type,parentSchema:schema34,data:data39};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
}
if(data.start !== undefined){
let data40 = data.start;
if(data40 && typeof data40 == "object" && !Array.isArray(data40)){
if(data40.headSha === undefined){
const err85 = {instancePath:instancePath+"/start",schemaPath:"#/properties/start/required",keyword:"required",params:{missingProperty: "headSha"},message:"must have required property '"+"headSha"+"'",schema:schema31.properties.start.required,parentSchema:schema31.properties.start,data:data40};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
if(data40.labels === undefined){
const err86 = {instancePath:instancePath+"/start",schemaPath:"#/properties/start/required",keyword:"required",params:{missingProperty: "labels"},message:"must have required property '"+"labels"+"'",schema:schema31.properties.start.required,parentSchema:schema31.properties.start,data:data40};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
for(const key8 in data40){
if(!((((((((key8 === "headSha") || (key8 === "baseSha")) || (key8 === "labels")) || (key8 === "textDigest")) || (key8 === "branch")) || (key8 === "branches")) || (key8 === "seq")) || (key8 === "round"))){
const err87 = {instancePath:instancePath+"/start",schemaPath:"#/properties/start/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key8},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.start,data:data40};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
}
if(data40.headSha !== undefined){
let data41 = data40.headSha;
if(typeof data41 === "string"){
if(!pattern7.test(data41)){
const err88 = {instancePath:instancePath+"/start/headSha",schemaPath:"#/$defs/sha/pattern",keyword:"pattern",params:{pattern: "^([0-9a-f]{40}|[0-9a-f]{64})$"},message:"must match pattern \""+"^([0-9a-f]{40}|[0-9a-f]{64})$"+"\"",schema:"^([0-9a-f]{40}|[0-9a-f]{64})$",parentSchema:schema34,data:data41};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
}
else {
const err89 = {instancePath:instancePath+"/start/headSha",schemaPath:"#/$defs/sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema34.type,parentSchema:schema34,data:data41};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
}
if(data40.baseSha !== undefined){
let data42 = data40.baseSha;
if(typeof data42 === "string"){
if(!pattern7.test(data42)){
const err90 = {instancePath:instancePath+"/start/baseSha",schemaPath:"#/$defs/sha/pattern",keyword:"pattern",params:{pattern: "^([0-9a-f]{40}|[0-9a-f]{64})$"},message:"must match pattern \""+"^([0-9a-f]{40}|[0-9a-f]{64})$"+"\"",schema:"^([0-9a-f]{40}|[0-9a-f]{64})$",parentSchema:schema34,data:data42};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
}
else {
const err91 = {instancePath:instancePath+"/start/baseSha",schemaPath:"#/$defs/sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema34.type,parentSchema:schema34,data:data42};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
}
if(data40.labels !== undefined){
let data43 = data40.labels;
if(Array.isArray(data43)){
const len4 = data43.length;
for(let i4=0; i4<len4; i4++){
let data44 = data43[i4];
if(typeof data44 !== "string"){
const err92 = {instancePath:instancePath+"/start/labels/" + i4,schemaPath:"#/properties/start/properties/labels/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.start.properties.labels.items.type,parentSchema:schema31.properties.start.properties.labels.items,data:data44};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
}
}
else {
const err93 = {instancePath:instancePath+"/start/labels",schemaPath:"#/properties/start/properties/labels/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.start.properties.labels.type,parentSchema:schema31.properties.start.properties.labels,data:data43};
if(vErrors === null){
vErrors = [err93];
}
else {
vErrors.push(err93);
}
errors++;
}
}
if(data40.textDigest !== undefined){
let data45 = data40.textDigest;
if(typeof data45 === "string"){
if(!pattern4.test(data45)){
const err94 = {instancePath:instancePath+"/start/textDigest",schemaPath:"#/properties/start/properties/textDigest/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{16}$"},message:"must match pattern \""+"^[0-9a-f]{16}$"+"\"",schema:"^[0-9a-f]{16}$",parentSchema:schema31.properties.start.properties.textDigest,data:data45};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
}
else {
const err95 = {instancePath:instancePath+"/start/textDigest",schemaPath:"#/properties/start/properties/textDigest/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.start.properties.textDigest.type,parentSchema:schema31.properties.start.properties.textDigest,data:data45};
if(vErrors === null){
vErrors = [err95];
}
else {
vErrors.push(err95);
}
errors++;
}
}
if(data40.branch !== undefined){
let data46 = data40.branch;
if(typeof data46 === "string"){
if(func2(data46) > 255){
const err96 = {instancePath:instancePath+"/start/branch",schemaPath:"#/properties/start/properties/branch/maxLength",keyword:"maxLength",params:{limit: 255},message:"must NOT have more than 255 characters",schema:255,parentSchema:schema31.properties.start.properties.branch,data:data46};
if(vErrors === null){
vErrors = [err96];
}
else {
vErrors.push(err96);
}
errors++;
}
}
else {
const err97 = {instancePath:instancePath+"/start/branch",schemaPath:"#/properties/start/properties/branch/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.start.properties.branch.type,parentSchema:schema31.properties.start.properties.branch,data:data46};
if(vErrors === null){
vErrors = [err97];
}
else {
vErrors.push(err97);
}
errors++;
}
}
if(data40.branches !== undefined){
let data47 = data40.branches;
if(data47 && typeof data47 == "object" && !Array.isArray(data47)){
for(const key9 in data47){
let data48 = data47[key9];
if(typeof data48 === "string"){
if(!pattern7.test(data48)){
const err98 = {instancePath:instancePath+"/start/branches/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/sha/pattern",keyword:"pattern",params:{pattern: "^([0-9a-f]{40}|[0-9a-f]{64})$"},message:"must match pattern \""+"^([0-9a-f]{40}|[0-9a-f]{64})$"+"\"",schema:"^([0-9a-f]{40}|[0-9a-f]{64})$",parentSchema:schema34,data:data48};
if(vErrors === null){
vErrors = [err98];
}
else {
vErrors.push(err98);
}
errors++;
}
}
else {
const err99 = {instancePath:instancePath+"/start/branches/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema34.type,parentSchema:schema34,data:data48};
if(vErrors === null){
vErrors = [err99];
}
else {
vErrors.push(err99);
}
errors++;
}
}
}
else {
const err100 = {instancePath:instancePath+"/start/branches",schemaPath:"#/properties/start/properties/branches/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.start.properties.branches.type,parentSchema:schema31.properties.start.properties.branches,data:data47};
if(vErrors === null){
vErrors = [err100];
}
else {
vErrors.push(err100);
}
errors++;
}
}
if(data40.seq !== undefined){
let data49 = data40.seq;
if(!(((typeof data49 == "number") && (!(data49 % 1) && !isNaN(data49))) && (isFinite(data49)))){
const err101 = {instancePath:instancePath+"/start/seq",schemaPath:"#/properties/start/properties/seq/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.start.properties.seq.type,parentSchema:schema31.properties.start.properties.seq,data:data49};
if(vErrors === null){
vErrors = [err101];
}
else {
vErrors.push(err101);
}
errors++;
}
if((typeof data49 == "number") && (isFinite(data49))){
if(data49 < 0 || isNaN(data49)){
const err102 = {instancePath:instancePath+"/start/seq",schemaPath:"#/properties/start/properties/seq/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.start.properties.seq,data:data49};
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
if(data40.round !== undefined){
let data50 = data40.round;
if(!(((typeof data50 == "number") && (!(data50 % 1) && !isNaN(data50))) && (isFinite(data50)))){
const err103 = {instancePath:instancePath+"/start/round",schemaPath:"#/properties/start/properties/round/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.start.properties.round.type,parentSchema:schema31.properties.start.properties.round,data:data50};
if(vErrors === null){
vErrors = [err103];
}
else {
vErrors.push(err103);
}
errors++;
}
if((typeof data50 == "number") && (isFinite(data50))){
if(data50 < 1 || isNaN(data50)){
const err104 = {instancePath:instancePath+"/start/round",schemaPath:"#/properties/start/properties/round/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema31.properties.start.properties.round,data:data50};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
}
errors++;
}
}
}
}
else {
const err105 = {instancePath:instancePath+"/start",schemaPath:"#/properties/start/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.start.type,parentSchema:schema31.properties.start,data:data40};
if(vErrors === null){
vErrors = [err105];
}
else {
vErrors.push(err105);
}
errors++;
}
}
if(data.ending !== undefined){
let data51 = data.ending;
if(data51 && typeof data51 == "object" && !Array.isArray(data51)){
if(data51.status === undefined){
const err106 = {instancePath:instancePath+"/ending",schemaPath:"#/properties/ending/required",keyword:"required",params:{missingProperty: "status"},message:"must have required property '"+"status"+"'",schema:schema31.properties.ending.required,parentSchema:schema31.properties.ending,data:data51};
if(vErrors === null){
vErrors = [err106];
}
else {
vErrors.push(err106);
}
errors++;
}
for(const key10 in data51){
if(!(((key10 === "status") || (key10 === "reason")) || (key10 === "code"))){
const err107 = {instancePath:instancePath+"/ending",schemaPath:"#/properties/ending/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key10},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.ending,data:data51};
if(vErrors === null){
vErrors = [err107];
}
else {
vErrors.push(err107);
}
errors++;
}
}
if(data51.status !== undefined){
let data52 = data51.status;
if(!((((data52 === "completed") || (data52 === "skipped")) || (data52 === "failed")) || (data52 === "cancelled"))){
const err108 = {instancePath:instancePath+"/ending/status",schemaPath:"#/properties/ending/properties/status/enum",keyword:"enum",params:{allowedValues: schema31.properties.ending.properties.status.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.ending.properties.status.enum,parentSchema:schema31.properties.ending.properties.status,data:data52};
if(vErrors === null){
vErrors = [err108];
}
else {
vErrors.push(err108);
}
errors++;
}
}
if(data51.reason !== undefined){
let data53 = data51.reason;
if(typeof data53 !== "string"){
const err109 = {instancePath:instancePath+"/ending/reason",schemaPath:"#/properties/ending/properties/reason/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.ending.properties.reason.type,parentSchema:schema31.properties.ending.properties.reason,data:data53};
if(vErrors === null){
vErrors = [err109];
}
else {
vErrors.push(err109);
}
errors++;
}
}
if(data51.code !== undefined){
let data54 = data51.code;
if(typeof data54 !== "string"){
const err110 = {instancePath:instancePath+"/ending/code",schemaPath:"#/properties/ending/properties/code/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.ending.properties.code.type,parentSchema:schema31.properties.ending.properties.code,data:data54};
if(vErrors === null){
vErrors = [err110];
}
else {
vErrors.push(err110);
}
errors++;
}
}
}
else {
const err111 = {instancePath:instancePath+"/ending",schemaPath:"#/properties/ending/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.ending.type,parentSchema:schema31.properties.ending,data:data51};
if(vErrors === null){
vErrors = [err111];
}
else {
vErrors.push(err111);
}
errors++;
}
}
if(data.outputs !== undefined){
let data55 = data.outputs;
if(data55 && typeof data55 == "object" && !Array.isArray(data55)){
for(const key11 in data55){
let data56 = data55[key11];
if(typeof data56 !== "string"){
const err112 = {instancePath:instancePath+"/outputs/" + key11.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/outputs/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.outputs.additionalProperties.type,parentSchema:schema31.properties.outputs.additionalProperties,data:data56};
if(vErrors === null){
vErrors = [err112];
}
else {
vErrors.push(err112);
}
errors++;
}
}
}
else {
const err113 = {instancePath:instancePath+"/outputs",schemaPath:"#/properties/outputs/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.outputs.type,parentSchema:schema31.properties.outputs,data:data55};
if(vErrors === null){
vErrors = [err113];
}
else {
vErrors.push(err113);
}
errors++;
}
}
if(data.commands !== undefined){
let data57 = data.commands;
if(Array.isArray(data57)){
const len5 = data57.length;
for(let i5=0; i5<len5; i5++){
let data58 = data57[i5];
if(data58 && typeof data58 == "object" && !Array.isArray(data58)){
if(data58.phase === undefined){
const err114 = {instancePath:instancePath+"/commands/" + i5,schemaPath:"#/properties/commands/items/required",keyword:"required",params:{missingProperty: "phase"},message:"must have required property '"+"phase"+"'",schema:schema31.properties.commands.items.required,parentSchema:schema31.properties.commands.items,data:data58};
if(vErrors === null){
vErrors = [err114];
}
else {
vErrors.push(err114);
}
errors++;
}
if(data58.run === undefined){
const err115 = {instancePath:instancePath+"/commands/" + i5,schemaPath:"#/properties/commands/items/required",keyword:"required",params:{missingProperty: "run"},message:"must have required property '"+"run"+"'",schema:schema31.properties.commands.items.required,parentSchema:schema31.properties.commands.items,data:data58};
if(vErrors === null){
vErrors = [err115];
}
else {
vErrors.push(err115);
}
errors++;
}
if(data58.result === undefined){
const err116 = {instancePath:instancePath+"/commands/" + i5,schemaPath:"#/properties/commands/items/required",keyword:"required",params:{missingProperty: "result"},message:"must have required property '"+"result"+"'",schema:schema31.properties.commands.items.required,parentSchema:schema31.properties.commands.items,data:data58};
if(vErrors === null){
vErrors = [err116];
}
else {
vErrors.push(err116);
}
errors++;
}
if(data58.seconds === undefined){
const err117 = {instancePath:instancePath+"/commands/" + i5,schemaPath:"#/properties/commands/items/required",keyword:"required",params:{missingProperty: "seconds"},message:"must have required property '"+"seconds"+"'",schema:schema31.properties.commands.items.required,parentSchema:schema31.properties.commands.items,data:data58};
if(vErrors === null){
vErrors = [err117];
}
else {
vErrors.push(err117);
}
errors++;
}
for(const key12 in data58){
if(!(((((key12 === "phase") || (key12 === "run")) || (key12 === "result")) || (key12 === "seconds")) || (key12 === "tail"))){
const err118 = {instancePath:instancePath+"/commands/" + i5,schemaPath:"#/properties/commands/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key12},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.commands.items,data:data58};
if(vErrors === null){
vErrors = [err118];
}
else {
vErrors.push(err118);
}
errors++;
}
}
if(data58.phase !== undefined){
let data59 = data58.phase;
if(!((data59 === "setup") || (data59 === "verify"))){
const err119 = {instancePath:instancePath+"/commands/" + i5+"/phase",schemaPath:"#/properties/commands/items/properties/phase/enum",keyword:"enum",params:{allowedValues: schema31.properties.commands.items.properties.phase.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.commands.items.properties.phase.enum,parentSchema:schema31.properties.commands.items.properties.phase,data:data59};
if(vErrors === null){
vErrors = [err119];
}
else {
vErrors.push(err119);
}
errors++;
}
}
if(data58.run !== undefined){
let data60 = data58.run;
if(typeof data60 !== "string"){
const err120 = {instancePath:instancePath+"/commands/" + i5+"/run",schemaPath:"#/properties/commands/items/properties/run/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.commands.items.properties.run.type,parentSchema:schema31.properties.commands.items.properties.run,data:data60};
if(vErrors === null){
vErrors = [err120];
}
else {
vErrors.push(err120);
}
errors++;
}
}
if(data58.result !== undefined){
let data61 = data58.result;
if(!(((((data61 === "passed") || (data61 === "failed")) || (data61 === "fails-on-base")) || (data61 === "not-applicable")) || (data61 === "not-run"))){
const err121 = {instancePath:instancePath+"/commands/" + i5+"/result",schemaPath:"#/properties/commands/items/properties/result/enum",keyword:"enum",params:{allowedValues: schema31.properties.commands.items.properties.result.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.commands.items.properties.result.enum,parentSchema:schema31.properties.commands.items.properties.result,data:data61};
if(vErrors === null){
vErrors = [err121];
}
else {
vErrors.push(err121);
}
errors++;
}
}
if(data58.seconds !== undefined){
let data62 = data58.seconds;
if(!((typeof data62 == "number") && (isFinite(data62)))){
const err122 = {instancePath:instancePath+"/commands/" + i5+"/seconds",schemaPath:"#/properties/commands/items/properties/seconds/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.commands.items.properties.seconds.type,parentSchema:schema31.properties.commands.items.properties.seconds,data:data62};
if(vErrors === null){
vErrors = [err122];
}
else {
vErrors.push(err122);
}
errors++;
}
}
if(data58.tail !== undefined){
let data63 = data58.tail;
if(typeof data63 !== "string"){
const err123 = {instancePath:instancePath+"/commands/" + i5+"/tail",schemaPath:"#/properties/commands/items/properties/tail/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.commands.items.properties.tail.type,parentSchema:schema31.properties.commands.items.properties.tail,data:data63};
if(vErrors === null){
vErrors = [err123];
}
else {
vErrors.push(err123);
}
errors++;
}
}
}
else {
const err124 = {instancePath:instancePath+"/commands/" + i5,schemaPath:"#/properties/commands/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.commands.items.type,parentSchema:schema31.properties.commands.items,data:data58};
if(vErrors === null){
vErrors = [err124];
}
else {
vErrors.push(err124);
}
errors++;
}
}
}
else {
const err125 = {instancePath:instancePath+"/commands",schemaPath:"#/properties/commands/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.commands.type,parentSchema:schema31.properties.commands,data:data57};
if(vErrors === null){
vErrors = [err125];
}
else {
vErrors.push(err125);
}
errors++;
}
}
if(data.metrics !== undefined){
let data64 = data.metrics;
if(data64 && typeof data64 == "object" && !Array.isArray(data64)){
if(data64.seconds === undefined){
const err126 = {instancePath:instancePath+"/metrics",schemaPath:"#/properties/metrics/required",keyword:"required",params:{missingProperty: "seconds"},message:"must have required property '"+"seconds"+"'",schema:schema31.properties.metrics.required,parentSchema:schema31.properties.metrics,data:data64};
if(vErrors === null){
vErrors = [err126];
}
else {
vErrors.push(err126);
}
errors++;
}
for(const key13 in data64){
if(!(func1.call(schema31.properties.metrics.properties, key13))){
const err127 = {instancePath:instancePath+"/metrics",schemaPath:"#/properties/metrics/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key13},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.metrics,data:data64};
if(vErrors === null){
vErrors = [err127];
}
else {
vErrors.push(err127);
}
errors++;
}
}
if(data64.seconds !== undefined){
let data65 = data64.seconds;
if(!((typeof data65 == "number") && (isFinite(data65)))){
const err128 = {instancePath:instancePath+"/metrics/seconds",schemaPath:"#/properties/metrics/properties/seconds/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.metrics.properties.seconds.type,parentSchema:schema31.properties.metrics.properties.seconds,data:data65};
if(vErrors === null){
vErrors = [err128];
}
else {
vErrors.push(err128);
}
errors++;
}
}
if(data64.runtime !== undefined){
let data66 = data64.runtime;
if(typeof data66 !== "string"){
const err129 = {instancePath:instancePath+"/metrics/runtime",schemaPath:"#/properties/metrics/properties/runtime/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.metrics.properties.runtime.type,parentSchema:schema31.properties.metrics.properties.runtime,data:data66};
if(vErrors === null){
vErrors = [err129];
}
else {
vErrors.push(err129);
}
errors++;
}
}
if(data64.model !== undefined){
let data67 = data64.model;
if(typeof data67 !== "string"){
const err130 = {instancePath:instancePath+"/metrics/model",schemaPath:"#/properties/metrics/properties/model/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.metrics.properties.model.type,parentSchema:schema31.properties.metrics.properties.model,data:data67};
if(vErrors === null){
vErrors = [err130];
}
else {
vErrors.push(err130);
}
errors++;
}
}
if(data64.onePass !== undefined){
let data68 = data64.onePass;
if(typeof data68 !== "boolean"){
const err131 = {instancePath:instancePath+"/metrics/onePass",schemaPath:"#/properties/metrics/properties/onePass/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.metrics.properties.onePass.type,parentSchema:schema31.properties.metrics.properties.onePass,data:data68};
if(vErrors === null){
vErrors = [err131];
}
else {
vErrors.push(err131);
}
errors++;
}
}
if(data64.iterations !== undefined){
let data69 = data64.iterations;
if(!(((typeof data69 == "number") && (!(data69 % 1) && !isNaN(data69))) && (isFinite(data69)))){
const err132 = {instancePath:instancePath+"/metrics/iterations",schemaPath:"#/properties/metrics/properties/iterations/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.metrics.properties.iterations.type,parentSchema:schema31.properties.metrics.properties.iterations,data:data69};
if(vErrors === null){
vErrors = [err132];
}
else {
vErrors.push(err132);
}
errors++;
}
}
if(data64.toolCalls !== undefined){
let data70 = data64.toolCalls;
if(!(((typeof data70 == "number") && (!(data70 % 1) && !isNaN(data70))) && (isFinite(data70)))){
const err133 = {instancePath:instancePath+"/metrics/toolCalls",schemaPath:"#/properties/metrics/properties/toolCalls/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.metrics.properties.toolCalls.type,parentSchema:schema31.properties.metrics.properties.toolCalls,data:data70};
if(vErrors === null){
vErrors = [err133];
}
else {
vErrors.push(err133);
}
errors++;
}
}
if(data64.inputTokens !== undefined){
let data71 = data64.inputTokens;
if(!(((typeof data71 == "number") && (!(data71 % 1) && !isNaN(data71))) && (isFinite(data71)))){
const err134 = {instancePath:instancePath+"/metrics/inputTokens",schemaPath:"#/properties/metrics/properties/inputTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.metrics.properties.inputTokens.type,parentSchema:schema31.properties.metrics.properties.inputTokens,data:data71};
if(vErrors === null){
vErrors = [err134];
}
else {
vErrors.push(err134);
}
errors++;
}
}
if(data64.outputTokens !== undefined){
let data72 = data64.outputTokens;
if(!(((typeof data72 == "number") && (!(data72 % 1) && !isNaN(data72))) && (isFinite(data72)))){
const err135 = {instancePath:instancePath+"/metrics/outputTokens",schemaPath:"#/properties/metrics/properties/outputTokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.metrics.properties.outputTokens.type,parentSchema:schema31.properties.metrics.properties.outputTokens,data:data72};
if(vErrors === null){
vErrors = [err135];
}
else {
vErrors.push(err135);
}
errors++;
}
}
if(data64.costUsd !== undefined){
let data73 = data64.costUsd;
if(!((typeof data73 == "number") && (isFinite(data73)))){
const err136 = {instancePath:instancePath+"/metrics/costUsd",schemaPath:"#/properties/metrics/properties/costUsd/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.metrics.properties.costUsd.type,parentSchema:schema31.properties.metrics.properties.costUsd,data:data73};
if(vErrors === null){
vErrors = [err136];
}
else {
vErrors.push(err136);
}
errors++;
}
}
if(data64.chargedUsd !== undefined){
let data74 = data64.chargedUsd;
if((typeof data74 == "number") && (isFinite(data74))){
if(data74 < 0 || isNaN(data74)){
const err137 = {instancePath:instancePath+"/metrics/chargedUsd",schemaPath:"#/properties/metrics/properties/chargedUsd/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.metrics.properties.chargedUsd,data:data74};
if(vErrors === null){
vErrors = [err137];
}
else {
vErrors.push(err137);
}
errors++;
}
}
else {
const err138 = {instancePath:instancePath+"/metrics/chargedUsd",schemaPath:"#/properties/metrics/properties/chargedUsd/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.metrics.properties.chargedUsd.type,parentSchema:schema31.properties.metrics.properties.chargedUsd,data:data74};
if(vErrors === null){
vErrors = [err138];
}
else {
vErrors.push(err138);
}
errors++;
}
}
if(data64.cap !== undefined){
let data75 = data64.cap;
if(data75 && typeof data75 == "object" && !Array.isArray(data75)){
if(data75.usd === undefined){
const err139 = {instancePath:instancePath+"/metrics/cap",schemaPath:"#/properties/metrics/properties/cap/required",keyword:"required",params:{missingProperty: "usd"},message:"must have required property '"+"usd"+"'",schema:schema31.properties.metrics.properties.cap.required,parentSchema:schema31.properties.metrics.properties.cap,data:data75};
if(vErrors === null){
vErrors = [err139];
}
else {
vErrors.push(err139);
}
errors++;
}
if(data75.setting === undefined){
const err140 = {instancePath:instancePath+"/metrics/cap",schemaPath:"#/properties/metrics/properties/cap/required",keyword:"required",params:{missingProperty: "setting"},message:"must have required property '"+"setting"+"'",schema:schema31.properties.metrics.properties.cap.required,parentSchema:schema31.properties.metrics.properties.cap,data:data75};
if(vErrors === null){
vErrors = [err140];
}
else {
vErrors.push(err140);
}
errors++;
}
for(const key14 in data75){
if(!((key14 === "usd") || (key14 === "setting"))){
const err141 = {instancePath:instancePath+"/metrics/cap",schemaPath:"#/properties/metrics/properties/cap/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key14},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.metrics.properties.cap,data:data75};
if(vErrors === null){
vErrors = [err141];
}
else {
vErrors.push(err141);
}
errors++;
}
}
if(data75.usd !== undefined){
let data76 = data75.usd;
if(!((typeof data76 == "number") && (isFinite(data76)))){
const err142 = {instancePath:instancePath+"/metrics/cap/usd",schemaPath:"#/properties/metrics/properties/cap/properties/usd/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.metrics.properties.cap.properties.usd.type,parentSchema:schema31.properties.metrics.properties.cap.properties.usd,data:data76};
if(vErrors === null){
vErrors = [err142];
}
else {
vErrors.push(err142);
}
errors++;
}
}
if(data75.setting !== undefined){
let data77 = data75.setting;
if(typeof data77 === "string"){
if(!pattern13.test(data77)){
const err143 = {instancePath:instancePath+"/metrics/cap/setting",schemaPath:"#/properties/metrics/properties/cap/properties/setting/pattern",keyword:"pattern",params:{pattern: "^[a-z_.]{1,40}$"},message:"must match pattern \""+"^[a-z_.]{1,40}$"+"\"",schema:"^[a-z_.]{1,40}$",parentSchema:schema31.properties.metrics.properties.cap.properties.setting,data:data77};
if(vErrors === null){
vErrors = [err143];
}
else {
vErrors.push(err143);
}
errors++;
}
}
else {
const err144 = {instancePath:instancePath+"/metrics/cap/setting",schemaPath:"#/properties/metrics/properties/cap/properties/setting/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.metrics.properties.cap.properties.setting.type,parentSchema:schema31.properties.metrics.properties.cap.properties.setting,data:data77};
if(vErrors === null){
vErrors = [err144];
}
else {
vErrors.push(err144);
}
errors++;
}
}
}
else {
const err145 = {instancePath:instancePath+"/metrics/cap",schemaPath:"#/properties/metrics/properties/cap/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.metrics.properties.cap.type,parentSchema:schema31.properties.metrics.properties.cap,data:data75};
if(vErrors === null){
vErrors = [err145];
}
else {
vErrors.push(err145);
}
errors++;
}
}
}
else {
const err146 = {instancePath:instancePath+"/metrics",schemaPath:"#/properties/metrics/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.metrics.type,parentSchema:schema31.properties.metrics,data:data64};
if(vErrors === null){
vErrors = [err146];
}
else {
vErrors.push(err146);
}
errors++;
}
}
}
else {
const err147 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err147];
}
else {
vErrors.push(err147);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
