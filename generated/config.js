// Generated from schemas/config.schema.json by `npm run generate`.
import ucs2length from 'ajv/dist/runtime/ucs2length.js';
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"ConfigFile","type":"object","additionalProperties":false,"properties":{"version":{"type":"string","enum":["1"]},"forge":{"type":"string","enum":["github","gitlab"]},"kill_switch":{"type":"boolean","default":false},"runtime":{"type":"string","enum":["claude","dummy","pi","codex","opencode"]},"defaults":{"type":"object","additionalProperties":false,"properties":{"runtime":{"type":"string","enum":["claude","dummy","pi","codex","opencode"]},"model":{"type":"string"},"effort":{"type":"string","enum":["off","minimal","low","medium","high","xhigh","max"]},"thinking":{"type":"string","enum":["off","minimal","low","medium","high","xhigh","max"]},"tools":{"type":"array","items":{"type":"string"},"minItems":1},"color":{"type":"string","pattern":"^#([0-9a-fA-F]{3}){1,2}$","examples":["#a78bfa"]},"extensions":{"type":"array","items":{"type":"string"}},"writes":{"type":"array","items":{"type":"string"}},"protected_files":{"type":"array","items":{"type":"string"}}}},"sandbox":{"type":"string","enum":["embedded","openshell"]},"resources":{"type":"object","additionalProperties":false,"properties":{"processes":{"type":"integer","minimum":32},"memory_mb":{"type":"integer","minimum":64},"disk_mb":{"type":"integer","minimum":1}}},"workflow":{"type":"string","examples":["fullsend.yml"]},"roles":{"type":"array","items":{"type":"string","enum":["triage","coder","review","fix","retro","prioritize","fullsend","e2e"]}},"agents":{"type":"array","items":{"type":["string","object"],"additionalProperties":false,"properties":{"name":{"type":"string","pattern":"^[a-zA-Z0-9][a-zA-Z0-9_-]*$","examples":["docs-check"]},"source":{"type":"string"},"enabled":{"type":"boolean","default":true},"ref":{"type":"string"},"runtime":{"type":"string","enum":["claude","dummy","pi","codex","opencode"]},"model":{"type":"string"},"effort":{"type":"string","enum":["off","minimal","low","medium","high","xhigh","max"]},"thinking":{"type":"string","enum":["off","minimal","low","medium","high","xhigh","max"]},"tools":{"type":"array","items":{"type":"string"},"minItems":1},"purpose":{"type":"string"},"color":{"type":"string","pattern":"^#([0-9a-fA-F]{3}){1,2}$","examples":["#a78bfa"]},"prompt":{"type":"string"},"extensions":{"type":"array","items":{"type":"string"}},"writes":{"type":"array","items":{"type":"string"}},"protected_files":{"type":"array","items":{"type":"string"}},"trigger":{"type":"string"},"entities":{"type":"object","additionalProperties":false,"properties":{"source":{"type":"array","items":{"type":"string","enum":["native"]},"default":["native"]}}},"subagents":{"type":"object","additionalProperties":{"type":["string","null"]}},"harness":{"type":"object","additionalProperties":true}}},"maxItems":500},"trusted_bots":{"type":"array","items":{"type":"string","examples":["my-app[bot]"]}},"public":{"type":"array","items":{"type":"string","enum":["triage","review"]},"default":[]},"entity_sources":{"type":"object","additionalProperties":false,"properties":{"github":{"type":"object","additionalProperties":false,"properties":{"query":{"type":"string","examples":["is:open -label:hold"]},"discovery":{"type":"boolean","default":true}}},"gitlab":{"type":"object","additionalProperties":false,"properties":{"query":{"type":"string","examples":["is:open -label:hold"]},"discovery":{"type":"boolean","default":true}}}}},"entity_discovery":{"type":"object","additionalProperties":false,"properties":{"enabled":{"type":"boolean","default":false},"agents":{"type":"array","items":{"type":"string"}},"every":{"type":"string","pattern":"^([0-9]{1,6}[smhd])+$","examples":["1h"],"default":"15m"},"max_runs":{"type":"integer","minimum":1,"maximum":100,"default":10}}},"fix_on":{"type":"array","items":{"type":"string","enum":["review","ci","maintainer-review"]},"default":["review","ci"]},"review":{"type":"object","additionalProperties":false,"properties":{"ignore":{"type":"array","items":{"type":"string"}}}},"sign_off":{"type":"boolean","default":false},"link_hosts":{"type":"array","items":{"type":"string","pattern":"^[a-z0-9.-]+(:[0-9]+)?$"},"examples":[["docs.example.com"]]},"keep_history":{"type":"boolean","default":true},"status_notifications":{"type":"object","additionalProperties":false,"properties":{"comment":{"type":"object","additionalProperties":false,"properties":{"start":{"type":"string","enum":["enabled","disabled"],"default":"enabled"},"completion":{"type":"string","enum":["enabled","on_failure","disabled"],"default":"enabled"}}},"reaction":{"type":"object","additionalProperties":false,"properties":{"start":{"type":"string","enum":["enabled","disabled"],"default":"disabled"},"completion":{"type":"string","enum":["enabled","on_failure","disabled"],"default":"disabled"}}}}},"authorization":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["provider"],"properties":{"provider":{"type":"string","enum":["owners_file","jira"]},"write":{"type":"object","additionalProperties":false,"properties":{"accounts":{"type":"array","items":{"type":"string"}}}},"triage":{"type":"object","additionalProperties":false,"properties":{"accounts":{"type":"array","items":{"type":"string"}}}},"labels":{"type":"string"}}}},"create_issues":{"type":"object","additionalProperties":false,"properties":{"allow_targets":{"type":"object","additionalProperties":false,"properties":{"orgs":{"type":"array","items":{"type":"string"}},"repos":{"type":"array","items":{"type":"string","pattern":"^[^/\\s]+/\\S+$","examples":["acme/widgets"]}}}}}},"tracker":{"type":["string","object"],"additionalProperties":false,"properties":{"github":{"type":"object","additionalProperties":false,"properties":{"allowed_targets":{"type":"object","additionalProperties":false,"properties":{"orgs":{"type":"array","items":{"type":"string"}},"repos":{"type":"array","items":{"type":"string","pattern":"^[^/\\s]+/\\S+$","examples":["acme/widgets"]}}}}}},"gitlab":{"type":"object","additionalProperties":false,"properties":{"allowed_targets":{"type":"object","additionalProperties":false,"properties":{"groups":{"type":"array","items":{"type":"string"}},"repos":{"type":"array","items":{"type":"string","pattern":"^[^/\\s]+/\\S+$","examples":["acme/widgets"]}}}}}},"jira":{"type":"object","additionalProperties":false,"properties":{"base_url":{"type":"string"},"api_url":{"type":"string"},"project":{"type":"string"},"allowed_targets":{"type":"object","additionalProperties":false,"properties":{"projects":{"type":"array","items":{"type":"string"}}}},"poll":{"type":"object","additionalProperties":false,"properties":{"enabled":{"type":"boolean"},"query":{"type":"string"}}}}}},"pattern":"^(github|gitlab|jira)$","examples":["github"]},"allowed_remote_resources":{"type":"array","items":{"type":"string"}},"mint_url":{"type":"string"},"budget":{"type":"object","additionalProperties":false,"properties":{"run":{"type":"number","minimum":0},"issue":{"type":"number","minimum":0},"day":{"type":"number","minimum":0},"author":{"type":"number","minimum":0},"tokens":{"type":"integer","minimum":1},"prices":{"title":"OwnPrices","type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["input","output"],"properties":{"input":{"type":"number","minimum":0},"output":{"type":"number","minimum":0},"cache_read":{"type":"number","minimum":0},"cache_write":{"type":"number","minimum":0}}}}}},"inference":{"type":"object","additionalProperties":false,"properties":{"provider":{"type":"string"},"project":{"type":"string"},"region":{"type":"string"},"bedrock":{"type":"object","additionalProperties":false,"properties":{"role":{"type":"string"},"region":{"type":"string"}}},"wif_provider":{"type":"string"},"openai":{"type":"object","additionalProperties":false,"properties":{"audience":{"type":"string"},"identity_provider_id":{"type":"string"},"service_account_id":{"type":"string"}}},"gateway":{"type":"object","additionalProperties":false,"properties":{"url":{"type":"string"},"audience":{"type":"string"},"auth":{"enum":["oidc","api-key"]},"messages_auth_header":{"enum":["authorization","x-api-key"]},"api":{"enum":["openai-completions","anthropic-messages","openai-responses"]},"models":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"properties":{"api":{"enum":["openai-completions","anthropic-messages","openai-responses"]}}}}}}}},"models":{"type":"object","additionalProperties":false,"properties":{"aliases":{"type":"object","additionalProperties":false,"properties":{"opus":{"type":"string"},"sonnet":{"type":"string"},"haiku":{"type":"string"},"fable":{"type":"string"}}}}},"artifacts":{"type":"object","additionalProperties":false,"properties":{"content":{"type":"string","enum":["all","metadata","none"]},"by_source":{"type":"object","additionalProperties":{"type":"string","enum":["all","metadata","none"]}}}},"spec_loop":{"type":"object","additionalProperties":false,"properties":{"enabled":{"type":"boolean"},"slots":{"type":"integer","minimum":1},"merge":{"type":"string","enum":["queue","strict"]},"test_command":{"type":"string","minLength":1},"timeout_minutes":{"type":"number","exclusiveMinimum":0,"maximum":360},"junit":{"type":"array","items":{"type":"string","minLength":1}},"test_paths":{"type":"array","items":{"type":"string","minLength":1}},"paths":{"type":"array","items":{"type":"string","minLength":1}},"vague_words":{"type":"array","items":{"type":"string","minLength":1}}}},"progress":{"type":"object","additionalProperties":false,"properties":{"verbosity":{"type":"string","enum":["full","tools","quiet"]},"by_source":{"type":"object","additionalProperties":{"type":"string","enum":["full","tools","quiet"]}}}},"trace_context":{}}};
const func1 = Object.prototype.hasOwnProperty;
const func5 = (ucs2length.default ?? ucs2length);
const pattern4 = new RegExp("^#([0-9a-fA-F]{3}){1,2}$", "u");
const pattern5 = new RegExp("^[a-zA-Z0-9][a-zA-Z0-9_-]*$", "u");
const pattern7 = new RegExp("^([0-9]{1,6}[smhd])+$", "u");
const pattern8 = new RegExp("^[a-z0-9.-]+(:[0-9]+)?$", "u");
const pattern9 = new RegExp("^[^/\\s]+/\\S+$", "u");
const pattern10 = new RegExp("^(github|gitlab|jira)$", "u");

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
for(const key0 in data){
if(!(func1.call(schema31.properties, key0))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.version !== undefined){
let data0 = data.version;
if(typeof data0 !== "string"){
const err1 = {instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.version.type,parentSchema:schema31.properties.version,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!(data0 === "1")){
const err2 = {instancePath:instancePath+"/version",schemaPath:"#/properties/version/enum",keyword:"enum",params:{allowedValues: schema31.properties.version.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.version.enum,parentSchema:schema31.properties.version,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.forge !== undefined){
let data1 = data.forge;
if(typeof data1 !== "string"){
const err3 = {instancePath:instancePath+"/forge",schemaPath:"#/properties/forge/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.forge.type,parentSchema:schema31.properties.forge,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(!((data1 === "github") || (data1 === "gitlab"))){
const err4 = {instancePath:instancePath+"/forge",schemaPath:"#/properties/forge/enum",keyword:"enum",params:{allowedValues: schema31.properties.forge.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.forge.enum,parentSchema:schema31.properties.forge,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.kill_switch !== undefined){
let data2 = data.kill_switch;
if(typeof data2 !== "boolean"){
const err5 = {instancePath:instancePath+"/kill_switch",schemaPath:"#/properties/kill_switch/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.kill_switch.type,parentSchema:schema31.properties.kill_switch,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.runtime !== undefined){
let data3 = data.runtime;
if(typeof data3 !== "string"){
const err6 = {instancePath:instancePath+"/runtime",schemaPath:"#/properties/runtime/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.runtime.type,parentSchema:schema31.properties.runtime,data:data3};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(!(((((data3 === "claude") || (data3 === "dummy")) || (data3 === "pi")) || (data3 === "codex")) || (data3 === "opencode"))){
const err7 = {instancePath:instancePath+"/runtime",schemaPath:"#/properties/runtime/enum",keyword:"enum",params:{allowedValues: schema31.properties.runtime.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.runtime.enum,parentSchema:schema31.properties.runtime,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.defaults !== undefined){
let data4 = data.defaults;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
for(const key1 in data4){
if(!(func1.call(schema31.properties.defaults.properties, key1))){
const err8 = {instancePath:instancePath+"/defaults",schemaPath:"#/properties/defaults/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.defaults,data:data4};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data4.runtime !== undefined){
let data5 = data4.runtime;
if(typeof data5 !== "string"){
const err9 = {instancePath:instancePath+"/defaults/runtime",schemaPath:"#/properties/defaults/properties/runtime/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.defaults.properties.runtime.type,parentSchema:schema31.properties.defaults.properties.runtime,data:data5};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(!(((((data5 === "claude") || (data5 === "dummy")) || (data5 === "pi")) || (data5 === "codex")) || (data5 === "opencode"))){
const err10 = {instancePath:instancePath+"/defaults/runtime",schemaPath:"#/properties/defaults/properties/runtime/enum",keyword:"enum",params:{allowedValues: schema31.properties.defaults.properties.runtime.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.defaults.properties.runtime.enum,parentSchema:schema31.properties.defaults.properties.runtime,data:data5};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data4.model !== undefined){
let data6 = data4.model;
if(typeof data6 !== "string"){
const err11 = {instancePath:instancePath+"/defaults/model",schemaPath:"#/properties/defaults/properties/model/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.defaults.properties.model.type,parentSchema:schema31.properties.defaults.properties.model,data:data6};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data4.effort !== undefined){
let data7 = data4.effort;
if(typeof data7 !== "string"){
const err12 = {instancePath:instancePath+"/defaults/effort",schemaPath:"#/properties/defaults/properties/effort/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.defaults.properties.effort.type,parentSchema:schema31.properties.defaults.properties.effort,data:data7};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(!(((((((data7 === "off") || (data7 === "minimal")) || (data7 === "low")) || (data7 === "medium")) || (data7 === "high")) || (data7 === "xhigh")) || (data7 === "max"))){
const err13 = {instancePath:instancePath+"/defaults/effort",schemaPath:"#/properties/defaults/properties/effort/enum",keyword:"enum",params:{allowedValues: schema31.properties.defaults.properties.effort.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.defaults.properties.effort.enum,parentSchema:schema31.properties.defaults.properties.effort,data:data7};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data4.thinking !== undefined){
let data8 = data4.thinking;
if(typeof data8 !== "string"){
const err14 = {instancePath:instancePath+"/defaults/thinking",schemaPath:"#/properties/defaults/properties/thinking/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.defaults.properties.thinking.type,parentSchema:schema31.properties.defaults.properties.thinking,data:data8};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(!(((((((data8 === "off") || (data8 === "minimal")) || (data8 === "low")) || (data8 === "medium")) || (data8 === "high")) || (data8 === "xhigh")) || (data8 === "max"))){
const err15 = {instancePath:instancePath+"/defaults/thinking",schemaPath:"#/properties/defaults/properties/thinking/enum",keyword:"enum",params:{allowedValues: schema31.properties.defaults.properties.thinking.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.defaults.properties.thinking.enum,parentSchema:schema31.properties.defaults.properties.thinking,data:data8};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data4.tools !== undefined){
let data9 = data4.tools;
if(Array.isArray(data9)){
if(data9.length < 1){
const err16 = {instancePath:instancePath+"/defaults/tools",schemaPath:"#/properties/defaults/properties/tools/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema31.properties.defaults.properties.tools,data:data9};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const len0 = data9.length;
for(let i0=0; i0<len0; i0++){
let data10 = data9[i0];
if(typeof data10 !== "string"){
const err17 = {instancePath:instancePath+"/defaults/tools/" + i0,schemaPath:"#/properties/defaults/properties/tools/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.defaults.properties.tools.items.type,parentSchema:schema31.properties.defaults.properties.tools.items,data:data10};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
}
else {
const err18 = {instancePath:instancePath+"/defaults/tools",schemaPath:"#/properties/defaults/properties/tools/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.defaults.properties.tools.type,parentSchema:schema31.properties.defaults.properties.tools,data:data9};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data4.color !== undefined){
let data11 = data4.color;
if(typeof data11 === "string"){
if(!pattern4.test(data11)){
const err19 = {instancePath:instancePath+"/defaults/color",schemaPath:"#/properties/defaults/properties/color/pattern",keyword:"pattern",params:{pattern: "^#([0-9a-fA-F]{3}){1,2}$"},message:"must match pattern \""+"^#([0-9a-fA-F]{3}){1,2}$"+"\"",schema:"^#([0-9a-fA-F]{3}){1,2}$",parentSchema:schema31.properties.defaults.properties.color,data:data11};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
else {
const err20 = {instancePath:instancePath+"/defaults/color",schemaPath:"#/properties/defaults/properties/color/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.defaults.properties.color.type,parentSchema:schema31.properties.defaults.properties.color,data:data11};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data4.extensions !== undefined){
let data12 = data4.extensions;
if(Array.isArray(data12)){
const len1 = data12.length;
for(let i1=0; i1<len1; i1++){
let data13 = data12[i1];
if(typeof data13 !== "string"){
const err21 = {instancePath:instancePath+"/defaults/extensions/" + i1,schemaPath:"#/properties/defaults/properties/extensions/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.defaults.properties.extensions.items.type,parentSchema:schema31.properties.defaults.properties.extensions.items,data:data13};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
}
else {
const err22 = {instancePath:instancePath+"/defaults/extensions",schemaPath:"#/properties/defaults/properties/extensions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.defaults.properties.extensions.type,parentSchema:schema31.properties.defaults.properties.extensions,data:data12};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data4.writes !== undefined){
let data14 = data4.writes;
if(Array.isArray(data14)){
const len2 = data14.length;
for(let i2=0; i2<len2; i2++){
let data15 = data14[i2];
if(typeof data15 !== "string"){
const err23 = {instancePath:instancePath+"/defaults/writes/" + i2,schemaPath:"#/properties/defaults/properties/writes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.defaults.properties.writes.items.type,parentSchema:schema31.properties.defaults.properties.writes.items,data:data15};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
}
else {
const err24 = {instancePath:instancePath+"/defaults/writes",schemaPath:"#/properties/defaults/properties/writes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.defaults.properties.writes.type,parentSchema:schema31.properties.defaults.properties.writes,data:data14};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
if(data4.protected_files !== undefined){
let data16 = data4.protected_files;
if(Array.isArray(data16)){
const len3 = data16.length;
for(let i3=0; i3<len3; i3++){
let data17 = data16[i3];
if(typeof data17 !== "string"){
const err25 = {instancePath:instancePath+"/defaults/protected_files/" + i3,schemaPath:"#/properties/defaults/properties/protected_files/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.defaults.properties.protected_files.items.type,parentSchema:schema31.properties.defaults.properties.protected_files.items,data:data17};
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
else {
const err26 = {instancePath:instancePath+"/defaults/protected_files",schemaPath:"#/properties/defaults/properties/protected_files/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.defaults.properties.protected_files.type,parentSchema:schema31.properties.defaults.properties.protected_files,data:data16};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
}
else {
const err27 = {instancePath:instancePath+"/defaults",schemaPath:"#/properties/defaults/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.defaults.type,parentSchema:schema31.properties.defaults,data:data4};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data.sandbox !== undefined){
let data18 = data.sandbox;
if(typeof data18 !== "string"){
const err28 = {instancePath:instancePath+"/sandbox",schemaPath:"#/properties/sandbox/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.sandbox.type,parentSchema:schema31.properties.sandbox,data:data18};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
if(!((data18 === "embedded") || (data18 === "openshell"))){
const err29 = {instancePath:instancePath+"/sandbox",schemaPath:"#/properties/sandbox/enum",keyword:"enum",params:{allowedValues: schema31.properties.sandbox.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.sandbox.enum,parentSchema:schema31.properties.sandbox,data:data18};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
if(data.resources !== undefined){
let data19 = data.resources;
if(data19 && typeof data19 == "object" && !Array.isArray(data19)){
for(const key2 in data19){
if(!(((key2 === "processes") || (key2 === "memory_mb")) || (key2 === "disk_mb"))){
const err30 = {instancePath:instancePath+"/resources",schemaPath:"#/properties/resources/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.resources,data:data19};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
if(data19.processes !== undefined){
let data20 = data19.processes;
if(!(((typeof data20 == "number") && (!(data20 % 1) && !isNaN(data20))) && (isFinite(data20)))){
const err31 = {instancePath:instancePath+"/resources/processes",schemaPath:"#/properties/resources/properties/processes/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.resources.properties.processes.type,parentSchema:schema31.properties.resources.properties.processes,data:data20};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
if((typeof data20 == "number") && (isFinite(data20))){
if(data20 < 32 || isNaN(data20)){
const err32 = {instancePath:instancePath+"/resources/processes",schemaPath:"#/properties/resources/properties/processes/minimum",keyword:"minimum",params:{comparison: ">=", limit: 32},message:"must be >= 32",schema:32,parentSchema:schema31.properties.resources.properties.processes,data:data20};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
}
if(data19.memory_mb !== undefined){
let data21 = data19.memory_mb;
if(!(((typeof data21 == "number") && (!(data21 % 1) && !isNaN(data21))) && (isFinite(data21)))){
const err33 = {instancePath:instancePath+"/resources/memory_mb",schemaPath:"#/properties/resources/properties/memory_mb/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.resources.properties.memory_mb.type,parentSchema:schema31.properties.resources.properties.memory_mb,data:data21};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
if((typeof data21 == "number") && (isFinite(data21))){
if(data21 < 64 || isNaN(data21)){
const err34 = {instancePath:instancePath+"/resources/memory_mb",schemaPath:"#/properties/resources/properties/memory_mb/minimum",keyword:"minimum",params:{comparison: ">=", limit: 64},message:"must be >= 64",schema:64,parentSchema:schema31.properties.resources.properties.memory_mb,data:data21};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
}
if(data19.disk_mb !== undefined){
let data22 = data19.disk_mb;
if(!(((typeof data22 == "number") && (!(data22 % 1) && !isNaN(data22))) && (isFinite(data22)))){
const err35 = {instancePath:instancePath+"/resources/disk_mb",schemaPath:"#/properties/resources/properties/disk_mb/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.resources.properties.disk_mb.type,parentSchema:schema31.properties.resources.properties.disk_mb,data:data22};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
if((typeof data22 == "number") && (isFinite(data22))){
if(data22 < 1 || isNaN(data22)){
const err36 = {instancePath:instancePath+"/resources/disk_mb",schemaPath:"#/properties/resources/properties/disk_mb/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema31.properties.resources.properties.disk_mb,data:data22};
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
}
else {
const err37 = {instancePath:instancePath+"/resources",schemaPath:"#/properties/resources/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.resources.type,parentSchema:schema31.properties.resources,data:data19};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
if(data.workflow !== undefined){
let data23 = data.workflow;
if(typeof data23 !== "string"){
const err38 = {instancePath:instancePath+"/workflow",schemaPath:"#/properties/workflow/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.workflow.type,parentSchema:schema31.properties.workflow,data:data23};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
if(data.roles !== undefined){
let data24 = data.roles;
if(Array.isArray(data24)){
const len4 = data24.length;
for(let i4=0; i4<len4; i4++){
let data25 = data24[i4];
if(typeof data25 !== "string"){
const err39 = {instancePath:instancePath+"/roles/" + i4,schemaPath:"#/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.roles.items.type,parentSchema:schema31.properties.roles.items,data:data25};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
if(!((((((((data25 === "triage") || (data25 === "coder")) || (data25 === "review")) || (data25 === "fix")) || (data25 === "retro")) || (data25 === "prioritize")) || (data25 === "fullsend")) || (data25 === "e2e"))){
const err40 = {instancePath:instancePath+"/roles/" + i4,schemaPath:"#/properties/roles/items/enum",keyword:"enum",params:{allowedValues: schema31.properties.roles.items.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.roles.items.enum,parentSchema:schema31.properties.roles.items,data:data25};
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
const err41 = {instancePath:instancePath+"/roles",schemaPath:"#/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.roles.type,parentSchema:schema31.properties.roles,data:data24};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
if(data.agents !== undefined){
let data26 = data.agents;
if(Array.isArray(data26)){
if(data26.length > 500){
const err42 = {instancePath:instancePath+"/agents",schemaPath:"#/properties/agents/maxItems",keyword:"maxItems",params:{limit: 500},message:"must NOT have more than 500 items",schema:500,parentSchema:schema31.properties.agents,data:data26};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
const len5 = data26.length;
for(let i5=0; i5<len5; i5++){
let data27 = data26[i5];
if((typeof data27 !== "string") && (!(data27 && typeof data27 == "object" && !Array.isArray(data27)))){
const err43 = {instancePath:instancePath+"/agents/" + i5,schemaPath:"#/properties/agents/items/type",keyword:"type",params:{type: schema31.properties.agents.items.type},message:"must be string,object",schema:schema31.properties.agents.items.type,parentSchema:schema31.properties.agents.items,data:data27};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
if(data27 && typeof data27 == "object" && !Array.isArray(data27)){
for(const key3 in data27){
if(!(func1.call(schema31.properties.agents.items.properties, key3))){
const err44 = {instancePath:instancePath+"/agents/" + i5,schemaPath:"#/properties/agents/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.agents.items,data:data27};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
}
if(data27.name !== undefined){
let data28 = data27.name;
if(typeof data28 === "string"){
if(!pattern5.test(data28)){
const err45 = {instancePath:instancePath+"/agents/" + i5+"/name",schemaPath:"#/properties/agents/items/properties/name/pattern",keyword:"pattern",params:{pattern: "^[a-zA-Z0-9][a-zA-Z0-9_-]*$"},message:"must match pattern \""+"^[a-zA-Z0-9][a-zA-Z0-9_-]*$"+"\"",schema:"^[a-zA-Z0-9][a-zA-Z0-9_-]*$",parentSchema:schema31.properties.agents.items.properties.name,data:data28};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
}
else {
const err46 = {instancePath:instancePath+"/agents/" + i5+"/name",schemaPath:"#/properties/agents/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.agents.items.properties.name.type,parentSchema:schema31.properties.agents.items.properties.name,data:data28};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
if(data27.source !== undefined){
let data29 = data27.source;
if(typeof data29 !== "string"){
const err47 = {instancePath:instancePath+"/agents/" + i5+"/source",schemaPath:"#/properties/agents/items/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.agents.items.properties.source.type,parentSchema:schema31.properties.agents.items.properties.source,data:data29};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
}
if(data27.enabled !== undefined){
let data30 = data27.enabled;
if(typeof data30 !== "boolean"){
const err48 = {instancePath:instancePath+"/agents/" + i5+"/enabled",schemaPath:"#/properties/agents/items/properties/enabled/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.agents.items.properties.enabled.type,parentSchema:schema31.properties.agents.items.properties.enabled,data:data30};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
}
if(data27.ref !== undefined){
let data31 = data27.ref;
if(typeof data31 !== "string"){
const err49 = {instancePath:instancePath+"/agents/" + i5+"/ref",schemaPath:"#/properties/agents/items/properties/ref/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.agents.items.properties.ref.type,parentSchema:schema31.properties.agents.items.properties.ref,data:data31};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
if(data27.runtime !== undefined){
let data32 = data27.runtime;
if(typeof data32 !== "string"){
const err50 = {instancePath:instancePath+"/agents/" + i5+"/runtime",schemaPath:"#/properties/agents/items/properties/runtime/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.agents.items.properties.runtime.type,parentSchema:schema31.properties.agents.items.properties.runtime,data:data32};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
if(!(((((data32 === "claude") || (data32 === "dummy")) || (data32 === "pi")) || (data32 === "codex")) || (data32 === "opencode"))){
const err51 = {instancePath:instancePath+"/agents/" + i5+"/runtime",schemaPath:"#/properties/agents/items/properties/runtime/enum",keyword:"enum",params:{allowedValues: schema31.properties.agents.items.properties.runtime.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.agents.items.properties.runtime.enum,parentSchema:schema31.properties.agents.items.properties.runtime,data:data32};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
}
if(data27.model !== undefined){
let data33 = data27.model;
if(typeof data33 !== "string"){
const err52 = {instancePath:instancePath+"/agents/" + i5+"/model",schemaPath:"#/properties/agents/items/properties/model/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.agents.items.properties.model.type,parentSchema:schema31.properties.agents.items.properties.model,data:data33};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
}
if(data27.effort !== undefined){
let data34 = data27.effort;
if(typeof data34 !== "string"){
const err53 = {instancePath:instancePath+"/agents/" + i5+"/effort",schemaPath:"#/properties/agents/items/properties/effort/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.agents.items.properties.effort.type,parentSchema:schema31.properties.agents.items.properties.effort,data:data34};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
if(!(((((((data34 === "off") || (data34 === "minimal")) || (data34 === "low")) || (data34 === "medium")) || (data34 === "high")) || (data34 === "xhigh")) || (data34 === "max"))){
const err54 = {instancePath:instancePath+"/agents/" + i5+"/effort",schemaPath:"#/properties/agents/items/properties/effort/enum",keyword:"enum",params:{allowedValues: schema31.properties.agents.items.properties.effort.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.agents.items.properties.effort.enum,parentSchema:schema31.properties.agents.items.properties.effort,data:data34};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
}
if(data27.thinking !== undefined){
let data35 = data27.thinking;
if(typeof data35 !== "string"){
const err55 = {instancePath:instancePath+"/agents/" + i5+"/thinking",schemaPath:"#/properties/agents/items/properties/thinking/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.agents.items.properties.thinking.type,parentSchema:schema31.properties.agents.items.properties.thinking,data:data35};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
if(!(((((((data35 === "off") || (data35 === "minimal")) || (data35 === "low")) || (data35 === "medium")) || (data35 === "high")) || (data35 === "xhigh")) || (data35 === "max"))){
const err56 = {instancePath:instancePath+"/agents/" + i5+"/thinking",schemaPath:"#/properties/agents/items/properties/thinking/enum",keyword:"enum",params:{allowedValues: schema31.properties.agents.items.properties.thinking.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.agents.items.properties.thinking.enum,parentSchema:schema31.properties.agents.items.properties.thinking,data:data35};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
}
if(data27.tools !== undefined){
let data36 = data27.tools;
if(Array.isArray(data36)){
if(data36.length < 1){
const err57 = {instancePath:instancePath+"/agents/" + i5+"/tools",schemaPath:"#/properties/agents/items/properties/tools/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema31.properties.agents.items.properties.tools,data:data36};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
const len6 = data36.length;
for(let i6=0; i6<len6; i6++){
let data37 = data36[i6];
if(typeof data37 !== "string"){
const err58 = {instancePath:instancePath+"/agents/" + i5+"/tools/" + i6,schemaPath:"#/properties/agents/items/properties/tools/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.agents.items.properties.tools.items.type,parentSchema:schema31.properties.agents.items.properties.tools.items,data:data37};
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
const err59 = {instancePath:instancePath+"/agents/" + i5+"/tools",schemaPath:"#/properties/agents/items/properties/tools/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.agents.items.properties.tools.type,parentSchema:schema31.properties.agents.items.properties.tools,data:data36};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
}
if(data27.purpose !== undefined){
let data38 = data27.purpose;
if(typeof data38 !== "string"){
const err60 = {instancePath:instancePath+"/agents/" + i5+"/purpose",schemaPath:"#/properties/agents/items/properties/purpose/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.agents.items.properties.purpose.type,parentSchema:schema31.properties.agents.items.properties.purpose,data:data38};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
}
if(data27.color !== undefined){
let data39 = data27.color;
if(typeof data39 === "string"){
if(!pattern4.test(data39)){
const err61 = {instancePath:instancePath+"/agents/" + i5+"/color",schemaPath:"#/properties/agents/items/properties/color/pattern",keyword:"pattern",params:{pattern: "^#([0-9a-fA-F]{3}){1,2}$"},message:"must match pattern \""+"^#([0-9a-fA-F]{3}){1,2}$"+"\"",schema:"^#([0-9a-fA-F]{3}){1,2}$",parentSchema:schema31.properties.agents.items.properties.color,data:data39};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
}
else {
const err62 = {instancePath:instancePath+"/agents/" + i5+"/color",schemaPath:"#/properties/agents/items/properties/color/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.agents.items.properties.color.type,parentSchema:schema31.properties.agents.items.properties.color,data:data39};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
}
if(data27.prompt !== undefined){
let data40 = data27.prompt;
if(typeof data40 !== "string"){
const err63 = {instancePath:instancePath+"/agents/" + i5+"/prompt",schemaPath:"#/properties/agents/items/properties/prompt/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.agents.items.properties.prompt.type,parentSchema:schema31.properties.agents.items.properties.prompt,data:data40};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
}
if(data27.extensions !== undefined){
let data41 = data27.extensions;
if(Array.isArray(data41)){
const len7 = data41.length;
for(let i7=0; i7<len7; i7++){
let data42 = data41[i7];
if(typeof data42 !== "string"){
const err64 = {instancePath:instancePath+"/agents/" + i5+"/extensions/" + i7,schemaPath:"#/properties/agents/items/properties/extensions/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.agents.items.properties.extensions.items.type,parentSchema:schema31.properties.agents.items.properties.extensions.items,data:data42};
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
const err65 = {instancePath:instancePath+"/agents/" + i5+"/extensions",schemaPath:"#/properties/agents/items/properties/extensions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.agents.items.properties.extensions.type,parentSchema:schema31.properties.agents.items.properties.extensions,data:data41};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
}
if(data27.writes !== undefined){
let data43 = data27.writes;
if(Array.isArray(data43)){
const len8 = data43.length;
for(let i8=0; i8<len8; i8++){
let data44 = data43[i8];
if(typeof data44 !== "string"){
const err66 = {instancePath:instancePath+"/agents/" + i5+"/writes/" + i8,schemaPath:"#/properties/agents/items/properties/writes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.agents.items.properties.writes.items.type,parentSchema:schema31.properties.agents.items.properties.writes.items,data:data44};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
}
}
else {
const err67 = {instancePath:instancePath+"/agents/" + i5+"/writes",schemaPath:"#/properties/agents/items/properties/writes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.agents.items.properties.writes.type,parentSchema:schema31.properties.agents.items.properties.writes,data:data43};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
}
if(data27.protected_files !== undefined){
let data45 = data27.protected_files;
if(Array.isArray(data45)){
const len9 = data45.length;
for(let i9=0; i9<len9; i9++){
let data46 = data45[i9];
if(typeof data46 !== "string"){
const err68 = {instancePath:instancePath+"/agents/" + i5+"/protected_files/" + i9,schemaPath:"#/properties/agents/items/properties/protected_files/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.agents.items.properties.protected_files.items.type,parentSchema:schema31.properties.agents.items.properties.protected_files.items,data:data46};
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
const err69 = {instancePath:instancePath+"/agents/" + i5+"/protected_files",schemaPath:"#/properties/agents/items/properties/protected_files/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.agents.items.properties.protected_files.type,parentSchema:schema31.properties.agents.items.properties.protected_files,data:data45};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
}
if(data27.trigger !== undefined){
let data47 = data27.trigger;
if(typeof data47 !== "string"){
const err70 = {instancePath:instancePath+"/agents/" + i5+"/trigger",schemaPath:"#/properties/agents/items/properties/trigger/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.agents.items.properties.trigger.type,parentSchema:schema31.properties.agents.items.properties.trigger,data:data47};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
}
if(data27.entities !== undefined){
let data48 = data27.entities;
if(data48 && typeof data48 == "object" && !Array.isArray(data48)){
for(const key4 in data48){
if(!(key4 === "source")){
const err71 = {instancePath:instancePath+"/agents/" + i5+"/entities",schemaPath:"#/properties/agents/items/properties/entities/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.agents.items.properties.entities,data:data48};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
}
if(data48.source !== undefined){
let data49 = data48.source;
if(Array.isArray(data49)){
const len10 = data49.length;
for(let i10=0; i10<len10; i10++){
let data50 = data49[i10];
if(typeof data50 !== "string"){
const err72 = {instancePath:instancePath+"/agents/" + i5+"/entities/source/" + i10,schemaPath:"#/properties/agents/items/properties/entities/properties/source/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.agents.items.properties.entities.properties.source.items.type,parentSchema:schema31.properties.agents.items.properties.entities.properties.source.items,data:data50};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
if(!(data50 === "native")){
const err73 = {instancePath:instancePath+"/agents/" + i5+"/entities/source/" + i10,schemaPath:"#/properties/agents/items/properties/entities/properties/source/items/enum",keyword:"enum",params:{allowedValues: schema31.properties.agents.items.properties.entities.properties.source.items.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.agents.items.properties.entities.properties.source.items.enum,parentSchema:schema31.properties.agents.items.properties.entities.properties.source.items,data:data50};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
}
}
else {
const err74 = {instancePath:instancePath+"/agents/" + i5+"/entities/source",schemaPath:"#/properties/agents/items/properties/entities/properties/source/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.agents.items.properties.entities.properties.source.type,parentSchema:schema31.properties.agents.items.properties.entities.properties.source,data:data49};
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
const err75 = {instancePath:instancePath+"/agents/" + i5+"/entities",schemaPath:"#/properties/agents/items/properties/entities/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.agents.items.properties.entities.type,parentSchema:schema31.properties.agents.items.properties.entities,data:data48};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
}
if(data27.subagents !== undefined){
let data51 = data27.subagents;
if(data51 && typeof data51 == "object" && !Array.isArray(data51)){
for(const key5 in data51){
let data52 = data51[key5];
if((typeof data52 !== "string") && (data52 !== null)){
const err76 = {instancePath:instancePath+"/agents/" + i5+"/subagents/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/agents/items/properties/subagents/additionalProperties/type",keyword:"type",params:{type: schema31.properties.agents.items.properties.subagents.additionalProperties.type},message:"must be string,null",schema:schema31.properties.agents.items.properties.subagents.additionalProperties.type,parentSchema:schema31.properties.agents.items.properties.subagents.additionalProperties,data:data52};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
}
}
else {
const err77 = {instancePath:instancePath+"/agents/" + i5+"/subagents",schemaPath:"#/properties/agents/items/properties/subagents/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.agents.items.properties.subagents.type,parentSchema:schema31.properties.agents.items.properties.subagents,data:data51};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
}
if(data27.harness !== undefined){
let data53 = data27.harness;
if(data53 && typeof data53 == "object" && !Array.isArray(data53)){
}
else {
const err78 = {instancePath:instancePath+"/agents/" + i5+"/harness",schemaPath:"#/properties/agents/items/properties/harness/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.agents.items.properties.harness.type,parentSchema:schema31.properties.agents.items.properties.harness,data:data53};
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
}
else {
const err79 = {instancePath:instancePath+"/agents",schemaPath:"#/properties/agents/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.agents.type,parentSchema:schema31.properties.agents,data:data26};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
}
if(data.trusted_bots !== undefined){
let data54 = data.trusted_bots;
if(Array.isArray(data54)){
const len11 = data54.length;
for(let i11=0; i11<len11; i11++){
let data55 = data54[i11];
if(typeof data55 !== "string"){
const err80 = {instancePath:instancePath+"/trusted_bots/" + i11,schemaPath:"#/properties/trusted_bots/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.trusted_bots.items.type,parentSchema:schema31.properties.trusted_bots.items,data:data55};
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
const err81 = {instancePath:instancePath+"/trusted_bots",schemaPath:"#/properties/trusted_bots/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.trusted_bots.type,parentSchema:schema31.properties.trusted_bots,data:data54};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
}
if(data.public !== undefined){
let data56 = data.public;
if(Array.isArray(data56)){
const len12 = data56.length;
for(let i12=0; i12<len12; i12++){
let data57 = data56[i12];
if(typeof data57 !== "string"){
const err82 = {instancePath:instancePath+"/public/" + i12,schemaPath:"#/properties/public/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.public.items.type,parentSchema:schema31.properties.public.items,data:data57};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
if(!((data57 === "triage") || (data57 === "review"))){
const err83 = {instancePath:instancePath+"/public/" + i12,schemaPath:"#/properties/public/items/enum",keyword:"enum",params:{allowedValues: schema31.properties.public.items.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.public.items.enum,parentSchema:schema31.properties.public.items,data:data57};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
}
}
else {
const err84 = {instancePath:instancePath+"/public",schemaPath:"#/properties/public/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.public.type,parentSchema:schema31.properties.public,data:data56};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
}
if(data.entity_sources !== undefined){
let data58 = data.entity_sources;
if(data58 && typeof data58 == "object" && !Array.isArray(data58)){
for(const key6 in data58){
if(!((key6 === "github") || (key6 === "gitlab"))){
const err85 = {instancePath:instancePath+"/entity_sources",schemaPath:"#/properties/entity_sources/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.entity_sources,data:data58};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
}
if(data58.github !== undefined){
let data59 = data58.github;
if(data59 && typeof data59 == "object" && !Array.isArray(data59)){
for(const key7 in data59){
if(!((key7 === "query") || (key7 === "discovery"))){
const err86 = {instancePath:instancePath+"/entity_sources/github",schemaPath:"#/properties/entity_sources/properties/github/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.entity_sources.properties.github,data:data59};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
}
if(data59.query !== undefined){
let data60 = data59.query;
if(typeof data60 !== "string"){
const err87 = {instancePath:instancePath+"/entity_sources/github/query",schemaPath:"#/properties/entity_sources/properties/github/properties/query/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.entity_sources.properties.github.properties.query.type,parentSchema:schema31.properties.entity_sources.properties.github.properties.query,data:data60};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
}
if(data59.discovery !== undefined){
let data61 = data59.discovery;
if(typeof data61 !== "boolean"){
const err88 = {instancePath:instancePath+"/entity_sources/github/discovery",schemaPath:"#/properties/entity_sources/properties/github/properties/discovery/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.entity_sources.properties.github.properties.discovery.type,parentSchema:schema31.properties.entity_sources.properties.github.properties.discovery,data:data61};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
}
}
else {
const err89 = {instancePath:instancePath+"/entity_sources/github",schemaPath:"#/properties/entity_sources/properties/github/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.entity_sources.properties.github.type,parentSchema:schema31.properties.entity_sources.properties.github,data:data59};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
}
if(data58.gitlab !== undefined){
let data62 = data58.gitlab;
if(data62 && typeof data62 == "object" && !Array.isArray(data62)){
for(const key8 in data62){
if(!((key8 === "query") || (key8 === "discovery"))){
const err90 = {instancePath:instancePath+"/entity_sources/gitlab",schemaPath:"#/properties/entity_sources/properties/gitlab/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key8},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.entity_sources.properties.gitlab,data:data62};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
}
if(data62.query !== undefined){
let data63 = data62.query;
if(typeof data63 !== "string"){
const err91 = {instancePath:instancePath+"/entity_sources/gitlab/query",schemaPath:"#/properties/entity_sources/properties/gitlab/properties/query/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.entity_sources.properties.gitlab.properties.query.type,parentSchema:schema31.properties.entity_sources.properties.gitlab.properties.query,data:data63};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
}
if(data62.discovery !== undefined){
let data64 = data62.discovery;
if(typeof data64 !== "boolean"){
const err92 = {instancePath:instancePath+"/entity_sources/gitlab/discovery",schemaPath:"#/properties/entity_sources/properties/gitlab/properties/discovery/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.entity_sources.properties.gitlab.properties.discovery.type,parentSchema:schema31.properties.entity_sources.properties.gitlab.properties.discovery,data:data64};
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
const err93 = {instancePath:instancePath+"/entity_sources/gitlab",schemaPath:"#/properties/entity_sources/properties/gitlab/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.entity_sources.properties.gitlab.type,parentSchema:schema31.properties.entity_sources.properties.gitlab,data:data62};
if(vErrors === null){
vErrors = [err93];
}
else {
vErrors.push(err93);
}
errors++;
}
}
}
else {
const err94 = {instancePath:instancePath+"/entity_sources",schemaPath:"#/properties/entity_sources/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.entity_sources.type,parentSchema:schema31.properties.entity_sources,data:data58};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
}
if(data.entity_discovery !== undefined){
let data65 = data.entity_discovery;
if(data65 && typeof data65 == "object" && !Array.isArray(data65)){
for(const key9 in data65){
if(!((((key9 === "enabled") || (key9 === "agents")) || (key9 === "every")) || (key9 === "max_runs"))){
const err95 = {instancePath:instancePath+"/entity_discovery",schemaPath:"#/properties/entity_discovery/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key9},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.entity_discovery,data:data65};
if(vErrors === null){
vErrors = [err95];
}
else {
vErrors.push(err95);
}
errors++;
}
}
if(data65.enabled !== undefined){
let data66 = data65.enabled;
if(typeof data66 !== "boolean"){
const err96 = {instancePath:instancePath+"/entity_discovery/enabled",schemaPath:"#/properties/entity_discovery/properties/enabled/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.entity_discovery.properties.enabled.type,parentSchema:schema31.properties.entity_discovery.properties.enabled,data:data66};
if(vErrors === null){
vErrors = [err96];
}
else {
vErrors.push(err96);
}
errors++;
}
}
if(data65.agents !== undefined){
let data67 = data65.agents;
if(Array.isArray(data67)){
const len13 = data67.length;
for(let i13=0; i13<len13; i13++){
let data68 = data67[i13];
if(typeof data68 !== "string"){
const err97 = {instancePath:instancePath+"/entity_discovery/agents/" + i13,schemaPath:"#/properties/entity_discovery/properties/agents/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.entity_discovery.properties.agents.items.type,parentSchema:schema31.properties.entity_discovery.properties.agents.items,data:data68};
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
const err98 = {instancePath:instancePath+"/entity_discovery/agents",schemaPath:"#/properties/entity_discovery/properties/agents/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.entity_discovery.properties.agents.type,parentSchema:schema31.properties.entity_discovery.properties.agents,data:data67};
if(vErrors === null){
vErrors = [err98];
}
else {
vErrors.push(err98);
}
errors++;
}
}
if(data65.every !== undefined){
let data69 = data65.every;
if(typeof data69 === "string"){
if(!pattern7.test(data69)){
const err99 = {instancePath:instancePath+"/entity_discovery/every",schemaPath:"#/properties/entity_discovery/properties/every/pattern",keyword:"pattern",params:{pattern: "^([0-9]{1,6}[smhd])+$"},message:"must match pattern \""+"^([0-9]{1,6}[smhd])+$"+"\"",schema:"^([0-9]{1,6}[smhd])+$",parentSchema:schema31.properties.entity_discovery.properties.every,data:data69};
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
const err100 = {instancePath:instancePath+"/entity_discovery/every",schemaPath:"#/properties/entity_discovery/properties/every/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.entity_discovery.properties.every.type,parentSchema:schema31.properties.entity_discovery.properties.every,data:data69};
if(vErrors === null){
vErrors = [err100];
}
else {
vErrors.push(err100);
}
errors++;
}
}
if(data65.max_runs !== undefined){
let data70 = data65.max_runs;
if(!(((typeof data70 == "number") && (!(data70 % 1) && !isNaN(data70))) && (isFinite(data70)))){
const err101 = {instancePath:instancePath+"/entity_discovery/max_runs",schemaPath:"#/properties/entity_discovery/properties/max_runs/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.entity_discovery.properties.max_runs.type,parentSchema:schema31.properties.entity_discovery.properties.max_runs,data:data70};
if(vErrors === null){
vErrors = [err101];
}
else {
vErrors.push(err101);
}
errors++;
}
if((typeof data70 == "number") && (isFinite(data70))){
if(data70 > 100 || isNaN(data70)){
const err102 = {instancePath:instancePath+"/entity_discovery/max_runs",schemaPath:"#/properties/entity_discovery/properties/max_runs/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},message:"must be <= 100",schema:100,parentSchema:schema31.properties.entity_discovery.properties.max_runs,data:data70};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
if(data70 < 1 || isNaN(data70)){
const err103 = {instancePath:instancePath+"/entity_discovery/max_runs",schemaPath:"#/properties/entity_discovery/properties/max_runs/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema31.properties.entity_discovery.properties.max_runs,data:data70};
if(vErrors === null){
vErrors = [err103];
}
else {
vErrors.push(err103);
}
errors++;
}
}
}
}
else {
const err104 = {instancePath:instancePath+"/entity_discovery",schemaPath:"#/properties/entity_discovery/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.entity_discovery.type,parentSchema:schema31.properties.entity_discovery,data:data65};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
}
errors++;
}
}
if(data.fix_on !== undefined){
let data71 = data.fix_on;
if(Array.isArray(data71)){
const len14 = data71.length;
for(let i14=0; i14<len14; i14++){
let data72 = data71[i14];
if(typeof data72 !== "string"){
const err105 = {instancePath:instancePath+"/fix_on/" + i14,schemaPath:"#/properties/fix_on/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.fix_on.items.type,parentSchema:schema31.properties.fix_on.items,data:data72};
if(vErrors === null){
vErrors = [err105];
}
else {
vErrors.push(err105);
}
errors++;
}
if(!(((data72 === "review") || (data72 === "ci")) || (data72 === "maintainer-review"))){
const err106 = {instancePath:instancePath+"/fix_on/" + i14,schemaPath:"#/properties/fix_on/items/enum",keyword:"enum",params:{allowedValues: schema31.properties.fix_on.items.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.fix_on.items.enum,parentSchema:schema31.properties.fix_on.items,data:data72};
if(vErrors === null){
vErrors = [err106];
}
else {
vErrors.push(err106);
}
errors++;
}
}
}
else {
const err107 = {instancePath:instancePath+"/fix_on",schemaPath:"#/properties/fix_on/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.fix_on.type,parentSchema:schema31.properties.fix_on,data:data71};
if(vErrors === null){
vErrors = [err107];
}
else {
vErrors.push(err107);
}
errors++;
}
}
if(data.review !== undefined){
let data73 = data.review;
if(data73 && typeof data73 == "object" && !Array.isArray(data73)){
for(const key10 in data73){
if(!(key10 === "ignore")){
const err108 = {instancePath:instancePath+"/review",schemaPath:"#/properties/review/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key10},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.review,data:data73};
if(vErrors === null){
vErrors = [err108];
}
else {
vErrors.push(err108);
}
errors++;
}
}
if(data73.ignore !== undefined){
let data74 = data73.ignore;
if(Array.isArray(data74)){
const len15 = data74.length;
for(let i15=0; i15<len15; i15++){
let data75 = data74[i15];
if(typeof data75 !== "string"){
const err109 = {instancePath:instancePath+"/review/ignore/" + i15,schemaPath:"#/properties/review/properties/ignore/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.review.properties.ignore.items.type,parentSchema:schema31.properties.review.properties.ignore.items,data:data75};
if(vErrors === null){
vErrors = [err109];
}
else {
vErrors.push(err109);
}
errors++;
}
}
}
else {
const err110 = {instancePath:instancePath+"/review/ignore",schemaPath:"#/properties/review/properties/ignore/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.review.properties.ignore.type,parentSchema:schema31.properties.review.properties.ignore,data:data74};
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
const err111 = {instancePath:instancePath+"/review",schemaPath:"#/properties/review/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.review.type,parentSchema:schema31.properties.review,data:data73};
if(vErrors === null){
vErrors = [err111];
}
else {
vErrors.push(err111);
}
errors++;
}
}
if(data.sign_off !== undefined){
let data76 = data.sign_off;
if(typeof data76 !== "boolean"){
const err112 = {instancePath:instancePath+"/sign_off",schemaPath:"#/properties/sign_off/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.sign_off.type,parentSchema:schema31.properties.sign_off,data:data76};
if(vErrors === null){
vErrors = [err112];
}
else {
vErrors.push(err112);
}
errors++;
}
}
if(data.link_hosts !== undefined){
let data77 = data.link_hosts;
if(Array.isArray(data77)){
const len16 = data77.length;
for(let i16=0; i16<len16; i16++){
let data78 = data77[i16];
if(typeof data78 === "string"){
if(!pattern8.test(data78)){
const err113 = {instancePath:instancePath+"/link_hosts/" + i16,schemaPath:"#/properties/link_hosts/items/pattern",keyword:"pattern",params:{pattern: "^[a-z0-9.-]+(:[0-9]+)?$"},message:"must match pattern \""+"^[a-z0-9.-]+(:[0-9]+)?$"+"\"",schema:"^[a-z0-9.-]+(:[0-9]+)?$",parentSchema:schema31.properties.link_hosts.items,data:data78};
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
const err114 = {instancePath:instancePath+"/link_hosts/" + i16,schemaPath:"#/properties/link_hosts/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.link_hosts.items.type,parentSchema:schema31.properties.link_hosts.items,data:data78};
if(vErrors === null){
vErrors = [err114];
}
else {
vErrors.push(err114);
}
errors++;
}
}
}
else {
const err115 = {instancePath:instancePath+"/link_hosts",schemaPath:"#/properties/link_hosts/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.link_hosts.type,parentSchema:schema31.properties.link_hosts,data:data77};
if(vErrors === null){
vErrors = [err115];
}
else {
vErrors.push(err115);
}
errors++;
}
}
if(data.keep_history !== undefined){
let data79 = data.keep_history;
if(typeof data79 !== "boolean"){
const err116 = {instancePath:instancePath+"/keep_history",schemaPath:"#/properties/keep_history/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.keep_history.type,parentSchema:schema31.properties.keep_history,data:data79};
if(vErrors === null){
vErrors = [err116];
}
else {
vErrors.push(err116);
}
errors++;
}
}
if(data.status_notifications !== undefined){
let data80 = data.status_notifications;
if(data80 && typeof data80 == "object" && !Array.isArray(data80)){
for(const key11 in data80){
if(!((key11 === "comment") || (key11 === "reaction"))){
const err117 = {instancePath:instancePath+"/status_notifications",schemaPath:"#/properties/status_notifications/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key11},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.status_notifications,data:data80};
if(vErrors === null){
vErrors = [err117];
}
else {
vErrors.push(err117);
}
errors++;
}
}
if(data80.comment !== undefined){
let data81 = data80.comment;
if(data81 && typeof data81 == "object" && !Array.isArray(data81)){
for(const key12 in data81){
if(!((key12 === "start") || (key12 === "completion"))){
const err118 = {instancePath:instancePath+"/status_notifications/comment",schemaPath:"#/properties/status_notifications/properties/comment/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key12},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.status_notifications.properties.comment,data:data81};
if(vErrors === null){
vErrors = [err118];
}
else {
vErrors.push(err118);
}
errors++;
}
}
if(data81.start !== undefined){
let data82 = data81.start;
if(typeof data82 !== "string"){
const err119 = {instancePath:instancePath+"/status_notifications/comment/start",schemaPath:"#/properties/status_notifications/properties/comment/properties/start/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.status_notifications.properties.comment.properties.start.type,parentSchema:schema31.properties.status_notifications.properties.comment.properties.start,data:data82};
if(vErrors === null){
vErrors = [err119];
}
else {
vErrors.push(err119);
}
errors++;
}
if(!((data82 === "enabled") || (data82 === "disabled"))){
const err120 = {instancePath:instancePath+"/status_notifications/comment/start",schemaPath:"#/properties/status_notifications/properties/comment/properties/start/enum",keyword:"enum",params:{allowedValues: schema31.properties.status_notifications.properties.comment.properties.start.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.status_notifications.properties.comment.properties.start.enum,parentSchema:schema31.properties.status_notifications.properties.comment.properties.start,data:data82};
if(vErrors === null){
vErrors = [err120];
}
else {
vErrors.push(err120);
}
errors++;
}
}
if(data81.completion !== undefined){
let data83 = data81.completion;
if(typeof data83 !== "string"){
const err121 = {instancePath:instancePath+"/status_notifications/comment/completion",schemaPath:"#/properties/status_notifications/properties/comment/properties/completion/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.status_notifications.properties.comment.properties.completion.type,parentSchema:schema31.properties.status_notifications.properties.comment.properties.completion,data:data83};
if(vErrors === null){
vErrors = [err121];
}
else {
vErrors.push(err121);
}
errors++;
}
if(!(((data83 === "enabled") || (data83 === "on_failure")) || (data83 === "disabled"))){
const err122 = {instancePath:instancePath+"/status_notifications/comment/completion",schemaPath:"#/properties/status_notifications/properties/comment/properties/completion/enum",keyword:"enum",params:{allowedValues: schema31.properties.status_notifications.properties.comment.properties.completion.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.status_notifications.properties.comment.properties.completion.enum,parentSchema:schema31.properties.status_notifications.properties.comment.properties.completion,data:data83};
if(vErrors === null){
vErrors = [err122];
}
else {
vErrors.push(err122);
}
errors++;
}
}
}
else {
const err123 = {instancePath:instancePath+"/status_notifications/comment",schemaPath:"#/properties/status_notifications/properties/comment/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.status_notifications.properties.comment.type,parentSchema:schema31.properties.status_notifications.properties.comment,data:data81};
if(vErrors === null){
vErrors = [err123];
}
else {
vErrors.push(err123);
}
errors++;
}
}
if(data80.reaction !== undefined){
let data84 = data80.reaction;
if(data84 && typeof data84 == "object" && !Array.isArray(data84)){
for(const key13 in data84){
if(!((key13 === "start") || (key13 === "completion"))){
const err124 = {instancePath:instancePath+"/status_notifications/reaction",schemaPath:"#/properties/status_notifications/properties/reaction/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key13},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.status_notifications.properties.reaction,data:data84};
if(vErrors === null){
vErrors = [err124];
}
else {
vErrors.push(err124);
}
errors++;
}
}
if(data84.start !== undefined){
let data85 = data84.start;
if(typeof data85 !== "string"){
const err125 = {instancePath:instancePath+"/status_notifications/reaction/start",schemaPath:"#/properties/status_notifications/properties/reaction/properties/start/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.status_notifications.properties.reaction.properties.start.type,parentSchema:schema31.properties.status_notifications.properties.reaction.properties.start,data:data85};
if(vErrors === null){
vErrors = [err125];
}
else {
vErrors.push(err125);
}
errors++;
}
if(!((data85 === "enabled") || (data85 === "disabled"))){
const err126 = {instancePath:instancePath+"/status_notifications/reaction/start",schemaPath:"#/properties/status_notifications/properties/reaction/properties/start/enum",keyword:"enum",params:{allowedValues: schema31.properties.status_notifications.properties.reaction.properties.start.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.status_notifications.properties.reaction.properties.start.enum,parentSchema:schema31.properties.status_notifications.properties.reaction.properties.start,data:data85};
if(vErrors === null){
vErrors = [err126];
}
else {
vErrors.push(err126);
}
errors++;
}
}
if(data84.completion !== undefined){
let data86 = data84.completion;
if(typeof data86 !== "string"){
const err127 = {instancePath:instancePath+"/status_notifications/reaction/completion",schemaPath:"#/properties/status_notifications/properties/reaction/properties/completion/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.status_notifications.properties.reaction.properties.completion.type,parentSchema:schema31.properties.status_notifications.properties.reaction.properties.completion,data:data86};
if(vErrors === null){
vErrors = [err127];
}
else {
vErrors.push(err127);
}
errors++;
}
if(!(((data86 === "enabled") || (data86 === "on_failure")) || (data86 === "disabled"))){
const err128 = {instancePath:instancePath+"/status_notifications/reaction/completion",schemaPath:"#/properties/status_notifications/properties/reaction/properties/completion/enum",keyword:"enum",params:{allowedValues: schema31.properties.status_notifications.properties.reaction.properties.completion.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.status_notifications.properties.reaction.properties.completion.enum,parentSchema:schema31.properties.status_notifications.properties.reaction.properties.completion,data:data86};
if(vErrors === null){
vErrors = [err128];
}
else {
vErrors.push(err128);
}
errors++;
}
}
}
else {
const err129 = {instancePath:instancePath+"/status_notifications/reaction",schemaPath:"#/properties/status_notifications/properties/reaction/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.status_notifications.properties.reaction.type,parentSchema:schema31.properties.status_notifications.properties.reaction,data:data84};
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
const err130 = {instancePath:instancePath+"/status_notifications",schemaPath:"#/properties/status_notifications/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.status_notifications.type,parentSchema:schema31.properties.status_notifications,data:data80};
if(vErrors === null){
vErrors = [err130];
}
else {
vErrors.push(err130);
}
errors++;
}
}
if(data.authorization !== undefined){
let data87 = data.authorization;
if(Array.isArray(data87)){
const len17 = data87.length;
for(let i17=0; i17<len17; i17++){
let data88 = data87[i17];
if(data88 && typeof data88 == "object" && !Array.isArray(data88)){
if(data88.provider === undefined){
const err131 = {instancePath:instancePath+"/authorization/" + i17,schemaPath:"#/properties/authorization/items/required",keyword:"required",params:{missingProperty: "provider"},message:"must have required property '"+"provider"+"'",schema:schema31.properties.authorization.items.required,parentSchema:schema31.properties.authorization.items,data:data88};
if(vErrors === null){
vErrors = [err131];
}
else {
vErrors.push(err131);
}
errors++;
}
for(const key14 in data88){
if(!((((key14 === "provider") || (key14 === "write")) || (key14 === "triage")) || (key14 === "labels"))){
const err132 = {instancePath:instancePath+"/authorization/" + i17,schemaPath:"#/properties/authorization/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key14},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.authorization.items,data:data88};
if(vErrors === null){
vErrors = [err132];
}
else {
vErrors.push(err132);
}
errors++;
}
}
if(data88.provider !== undefined){
let data89 = data88.provider;
if(typeof data89 !== "string"){
const err133 = {instancePath:instancePath+"/authorization/" + i17+"/provider",schemaPath:"#/properties/authorization/items/properties/provider/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.authorization.items.properties.provider.type,parentSchema:schema31.properties.authorization.items.properties.provider,data:data89};
if(vErrors === null){
vErrors = [err133];
}
else {
vErrors.push(err133);
}
errors++;
}
if(!((data89 === "owners_file") || (data89 === "jira"))){
const err134 = {instancePath:instancePath+"/authorization/" + i17+"/provider",schemaPath:"#/properties/authorization/items/properties/provider/enum",keyword:"enum",params:{allowedValues: schema31.properties.authorization.items.properties.provider.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.authorization.items.properties.provider.enum,parentSchema:schema31.properties.authorization.items.properties.provider,data:data89};
if(vErrors === null){
vErrors = [err134];
}
else {
vErrors.push(err134);
}
errors++;
}
}
if(data88.write !== undefined){
let data90 = data88.write;
if(data90 && typeof data90 == "object" && !Array.isArray(data90)){
for(const key15 in data90){
if(!(key15 === "accounts")){
const err135 = {instancePath:instancePath+"/authorization/" + i17+"/write",schemaPath:"#/properties/authorization/items/properties/write/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key15},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.authorization.items.properties.write,data:data90};
if(vErrors === null){
vErrors = [err135];
}
else {
vErrors.push(err135);
}
errors++;
}
}
if(data90.accounts !== undefined){
let data91 = data90.accounts;
if(Array.isArray(data91)){
const len18 = data91.length;
for(let i18=0; i18<len18; i18++){
let data92 = data91[i18];
if(typeof data92 !== "string"){
const err136 = {instancePath:instancePath+"/authorization/" + i17+"/write/accounts/" + i18,schemaPath:"#/properties/authorization/items/properties/write/properties/accounts/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.authorization.items.properties.write.properties.accounts.items.type,parentSchema:schema31.properties.authorization.items.properties.write.properties.accounts.items,data:data92};
if(vErrors === null){
vErrors = [err136];
}
else {
vErrors.push(err136);
}
errors++;
}
}
}
else {
const err137 = {instancePath:instancePath+"/authorization/" + i17+"/write/accounts",schemaPath:"#/properties/authorization/items/properties/write/properties/accounts/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.authorization.items.properties.write.properties.accounts.type,parentSchema:schema31.properties.authorization.items.properties.write.properties.accounts,data:data91};
if(vErrors === null){
vErrors = [err137];
}
else {
vErrors.push(err137);
}
errors++;
}
}
}
else {
const err138 = {instancePath:instancePath+"/authorization/" + i17+"/write",schemaPath:"#/properties/authorization/items/properties/write/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.authorization.items.properties.write.type,parentSchema:schema31.properties.authorization.items.properties.write,data:data90};
if(vErrors === null){
vErrors = [err138];
}
else {
vErrors.push(err138);
}
errors++;
}
}
if(data88.triage !== undefined){
let data93 = data88.triage;
if(data93 && typeof data93 == "object" && !Array.isArray(data93)){
for(const key16 in data93){
if(!(key16 === "accounts")){
const err139 = {instancePath:instancePath+"/authorization/" + i17+"/triage",schemaPath:"#/properties/authorization/items/properties/triage/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key16},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.authorization.items.properties.triage,data:data93};
if(vErrors === null){
vErrors = [err139];
}
else {
vErrors.push(err139);
}
errors++;
}
}
if(data93.accounts !== undefined){
let data94 = data93.accounts;
if(Array.isArray(data94)){
const len19 = data94.length;
for(let i19=0; i19<len19; i19++){
let data95 = data94[i19];
if(typeof data95 !== "string"){
const err140 = {instancePath:instancePath+"/authorization/" + i17+"/triage/accounts/" + i19,schemaPath:"#/properties/authorization/items/properties/triage/properties/accounts/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.authorization.items.properties.triage.properties.accounts.items.type,parentSchema:schema31.properties.authorization.items.properties.triage.properties.accounts.items,data:data95};
if(vErrors === null){
vErrors = [err140];
}
else {
vErrors.push(err140);
}
errors++;
}
}
}
else {
const err141 = {instancePath:instancePath+"/authorization/" + i17+"/triage/accounts",schemaPath:"#/properties/authorization/items/properties/triage/properties/accounts/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.authorization.items.properties.triage.properties.accounts.type,parentSchema:schema31.properties.authorization.items.properties.triage.properties.accounts,data:data94};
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
const err142 = {instancePath:instancePath+"/authorization/" + i17+"/triage",schemaPath:"#/properties/authorization/items/properties/triage/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.authorization.items.properties.triage.type,parentSchema:schema31.properties.authorization.items.properties.triage,data:data93};
if(vErrors === null){
vErrors = [err142];
}
else {
vErrors.push(err142);
}
errors++;
}
}
if(data88.labels !== undefined){
let data96 = data88.labels;
if(typeof data96 !== "string"){
const err143 = {instancePath:instancePath+"/authorization/" + i17+"/labels",schemaPath:"#/properties/authorization/items/properties/labels/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.authorization.items.properties.labels.type,parentSchema:schema31.properties.authorization.items.properties.labels,data:data96};
if(vErrors === null){
vErrors = [err143];
}
else {
vErrors.push(err143);
}
errors++;
}
}
}
else {
const err144 = {instancePath:instancePath+"/authorization/" + i17,schemaPath:"#/properties/authorization/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.authorization.items.type,parentSchema:schema31.properties.authorization.items,data:data88};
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
const err145 = {instancePath:instancePath+"/authorization",schemaPath:"#/properties/authorization/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.authorization.type,parentSchema:schema31.properties.authorization,data:data87};
if(vErrors === null){
vErrors = [err145];
}
else {
vErrors.push(err145);
}
errors++;
}
}
if(data.create_issues !== undefined){
let data97 = data.create_issues;
if(data97 && typeof data97 == "object" && !Array.isArray(data97)){
for(const key17 in data97){
if(!(key17 === "allow_targets")){
const err146 = {instancePath:instancePath+"/create_issues",schemaPath:"#/properties/create_issues/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key17},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.create_issues,data:data97};
if(vErrors === null){
vErrors = [err146];
}
else {
vErrors.push(err146);
}
errors++;
}
}
if(data97.allow_targets !== undefined){
let data98 = data97.allow_targets;
if(data98 && typeof data98 == "object" && !Array.isArray(data98)){
for(const key18 in data98){
if(!((key18 === "orgs") || (key18 === "repos"))){
const err147 = {instancePath:instancePath+"/create_issues/allow_targets",schemaPath:"#/properties/create_issues/properties/allow_targets/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key18},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.create_issues.properties.allow_targets,data:data98};
if(vErrors === null){
vErrors = [err147];
}
else {
vErrors.push(err147);
}
errors++;
}
}
if(data98.orgs !== undefined){
let data99 = data98.orgs;
if(Array.isArray(data99)){
const len20 = data99.length;
for(let i20=0; i20<len20; i20++){
let data100 = data99[i20];
if(typeof data100 !== "string"){
const err148 = {instancePath:instancePath+"/create_issues/allow_targets/orgs/" + i20,schemaPath:"#/properties/create_issues/properties/allow_targets/properties/orgs/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.create_issues.properties.allow_targets.properties.orgs.items.type,parentSchema:schema31.properties.create_issues.properties.allow_targets.properties.orgs.items,data:data100};
if(vErrors === null){
vErrors = [err148];
}
else {
vErrors.push(err148);
}
errors++;
}
}
}
else {
const err149 = {instancePath:instancePath+"/create_issues/allow_targets/orgs",schemaPath:"#/properties/create_issues/properties/allow_targets/properties/orgs/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.create_issues.properties.allow_targets.properties.orgs.type,parentSchema:schema31.properties.create_issues.properties.allow_targets.properties.orgs,data:data99};
if(vErrors === null){
vErrors = [err149];
}
else {
vErrors.push(err149);
}
errors++;
}
}
if(data98.repos !== undefined){
let data101 = data98.repos;
if(Array.isArray(data101)){
const len21 = data101.length;
for(let i21=0; i21<len21; i21++){
let data102 = data101[i21];
if(typeof data102 === "string"){
if(!pattern9.test(data102)){
const err150 = {instancePath:instancePath+"/create_issues/allow_targets/repos/" + i21,schemaPath:"#/properties/create_issues/properties/allow_targets/properties/repos/items/pattern",keyword:"pattern",params:{pattern: "^[^/\\s]+/\\S+$"},message:"must match pattern \""+"^[^/\\s]+/\\S+$"+"\"",schema:"^[^/\\s]+/\\S+$",parentSchema:schema31.properties.create_issues.properties.allow_targets.properties.repos.items,data:data102};
if(vErrors === null){
vErrors = [err150];
}
else {
vErrors.push(err150);
}
errors++;
}
}
else {
const err151 = {instancePath:instancePath+"/create_issues/allow_targets/repos/" + i21,schemaPath:"#/properties/create_issues/properties/allow_targets/properties/repos/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.create_issues.properties.allow_targets.properties.repos.items.type,parentSchema:schema31.properties.create_issues.properties.allow_targets.properties.repos.items,data:data102};
if(vErrors === null){
vErrors = [err151];
}
else {
vErrors.push(err151);
}
errors++;
}
}
}
else {
const err152 = {instancePath:instancePath+"/create_issues/allow_targets/repos",schemaPath:"#/properties/create_issues/properties/allow_targets/properties/repos/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.create_issues.properties.allow_targets.properties.repos.type,parentSchema:schema31.properties.create_issues.properties.allow_targets.properties.repos,data:data101};
if(vErrors === null){
vErrors = [err152];
}
else {
vErrors.push(err152);
}
errors++;
}
}
}
else {
const err153 = {instancePath:instancePath+"/create_issues/allow_targets",schemaPath:"#/properties/create_issues/properties/allow_targets/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.create_issues.properties.allow_targets.type,parentSchema:schema31.properties.create_issues.properties.allow_targets,data:data98};
if(vErrors === null){
vErrors = [err153];
}
else {
vErrors.push(err153);
}
errors++;
}
}
}
else {
const err154 = {instancePath:instancePath+"/create_issues",schemaPath:"#/properties/create_issues/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.create_issues.type,parentSchema:schema31.properties.create_issues,data:data97};
if(vErrors === null){
vErrors = [err154];
}
else {
vErrors.push(err154);
}
errors++;
}
}
if(data.tracker !== undefined){
let data103 = data.tracker;
if((typeof data103 !== "string") && (!(data103 && typeof data103 == "object" && !Array.isArray(data103)))){
const err155 = {instancePath:instancePath+"/tracker",schemaPath:"#/properties/tracker/type",keyword:"type",params:{type: schema31.properties.tracker.type},message:"must be string,object",schema:schema31.properties.tracker.type,parentSchema:schema31.properties.tracker,data:data103};
if(vErrors === null){
vErrors = [err155];
}
else {
vErrors.push(err155);
}
errors++;
}
if(typeof data103 === "string"){
if(!pattern10.test(data103)){
const err156 = {instancePath:instancePath+"/tracker",schemaPath:"#/properties/tracker/pattern",keyword:"pattern",params:{pattern: "^(github|gitlab|jira)$"},message:"must match pattern \""+"^(github|gitlab|jira)$"+"\"",schema:"^(github|gitlab|jira)$",parentSchema:schema31.properties.tracker,data:data103};
if(vErrors === null){
vErrors = [err156];
}
else {
vErrors.push(err156);
}
errors++;
}
}
if(data103 && typeof data103 == "object" && !Array.isArray(data103)){
for(const key19 in data103){
if(!(((key19 === "github") || (key19 === "gitlab")) || (key19 === "jira"))){
const err157 = {instancePath:instancePath+"/tracker",schemaPath:"#/properties/tracker/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key19},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.tracker,data:data103};
if(vErrors === null){
vErrors = [err157];
}
else {
vErrors.push(err157);
}
errors++;
}
}
if(data103.github !== undefined){
let data104 = data103.github;
if(data104 && typeof data104 == "object" && !Array.isArray(data104)){
for(const key20 in data104){
if(!(key20 === "allowed_targets")){
const err158 = {instancePath:instancePath+"/tracker/github",schemaPath:"#/properties/tracker/properties/github/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key20},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.tracker.properties.github,data:data104};
if(vErrors === null){
vErrors = [err158];
}
else {
vErrors.push(err158);
}
errors++;
}
}
if(data104.allowed_targets !== undefined){
let data105 = data104.allowed_targets;
if(data105 && typeof data105 == "object" && !Array.isArray(data105)){
for(const key21 in data105){
if(!((key21 === "orgs") || (key21 === "repos"))){
const err159 = {instancePath:instancePath+"/tracker/github/allowed_targets",schemaPath:"#/properties/tracker/properties/github/properties/allowed_targets/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key21},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.tracker.properties.github.properties.allowed_targets,data:data105};
if(vErrors === null){
vErrors = [err159];
}
else {
vErrors.push(err159);
}
errors++;
}
}
if(data105.orgs !== undefined){
let data106 = data105.orgs;
if(Array.isArray(data106)){
const len22 = data106.length;
for(let i22=0; i22<len22; i22++){
let data107 = data106[i22];
if(typeof data107 !== "string"){
const err160 = {instancePath:instancePath+"/tracker/github/allowed_targets/orgs/" + i22,schemaPath:"#/properties/tracker/properties/github/properties/allowed_targets/properties/orgs/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.tracker.properties.github.properties.allowed_targets.properties.orgs.items.type,parentSchema:schema31.properties.tracker.properties.github.properties.allowed_targets.properties.orgs.items,data:data107};
if(vErrors === null){
vErrors = [err160];
}
else {
vErrors.push(err160);
}
errors++;
}
}
}
else {
const err161 = {instancePath:instancePath+"/tracker/github/allowed_targets/orgs",schemaPath:"#/properties/tracker/properties/github/properties/allowed_targets/properties/orgs/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.tracker.properties.github.properties.allowed_targets.properties.orgs.type,parentSchema:schema31.properties.tracker.properties.github.properties.allowed_targets.properties.orgs,data:data106};
if(vErrors === null){
vErrors = [err161];
}
else {
vErrors.push(err161);
}
errors++;
}
}
if(data105.repos !== undefined){
let data108 = data105.repos;
if(Array.isArray(data108)){
const len23 = data108.length;
for(let i23=0; i23<len23; i23++){
let data109 = data108[i23];
if(typeof data109 === "string"){
if(!pattern9.test(data109)){
const err162 = {instancePath:instancePath+"/tracker/github/allowed_targets/repos/" + i23,schemaPath:"#/properties/tracker/properties/github/properties/allowed_targets/properties/repos/items/pattern",keyword:"pattern",params:{pattern: "^[^/\\s]+/\\S+$"},message:"must match pattern \""+"^[^/\\s]+/\\S+$"+"\"",schema:"^[^/\\s]+/\\S+$",parentSchema:schema31.properties.tracker.properties.github.properties.allowed_targets.properties.repos.items,data:data109};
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
const err163 = {instancePath:instancePath+"/tracker/github/allowed_targets/repos/" + i23,schemaPath:"#/properties/tracker/properties/github/properties/allowed_targets/properties/repos/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.tracker.properties.github.properties.allowed_targets.properties.repos.items.type,parentSchema:schema31.properties.tracker.properties.github.properties.allowed_targets.properties.repos.items,data:data109};
if(vErrors === null){
vErrors = [err163];
}
else {
vErrors.push(err163);
}
errors++;
}
}
}
else {
const err164 = {instancePath:instancePath+"/tracker/github/allowed_targets/repos",schemaPath:"#/properties/tracker/properties/github/properties/allowed_targets/properties/repos/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.tracker.properties.github.properties.allowed_targets.properties.repos.type,parentSchema:schema31.properties.tracker.properties.github.properties.allowed_targets.properties.repos,data:data108};
if(vErrors === null){
vErrors = [err164];
}
else {
vErrors.push(err164);
}
errors++;
}
}
}
else {
const err165 = {instancePath:instancePath+"/tracker/github/allowed_targets",schemaPath:"#/properties/tracker/properties/github/properties/allowed_targets/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.tracker.properties.github.properties.allowed_targets.type,parentSchema:schema31.properties.tracker.properties.github.properties.allowed_targets,data:data105};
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
const err166 = {instancePath:instancePath+"/tracker/github",schemaPath:"#/properties/tracker/properties/github/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.tracker.properties.github.type,parentSchema:schema31.properties.tracker.properties.github,data:data104};
if(vErrors === null){
vErrors = [err166];
}
else {
vErrors.push(err166);
}
errors++;
}
}
if(data103.gitlab !== undefined){
let data110 = data103.gitlab;
if(data110 && typeof data110 == "object" && !Array.isArray(data110)){
for(const key22 in data110){
if(!(key22 === "allowed_targets")){
const err167 = {instancePath:instancePath+"/tracker/gitlab",schemaPath:"#/properties/tracker/properties/gitlab/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key22},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.tracker.properties.gitlab,data:data110};
if(vErrors === null){
vErrors = [err167];
}
else {
vErrors.push(err167);
}
errors++;
}
}
if(data110.allowed_targets !== undefined){
let data111 = data110.allowed_targets;
if(data111 && typeof data111 == "object" && !Array.isArray(data111)){
for(const key23 in data111){
if(!((key23 === "groups") || (key23 === "repos"))){
const err168 = {instancePath:instancePath+"/tracker/gitlab/allowed_targets",schemaPath:"#/properties/tracker/properties/gitlab/properties/allowed_targets/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key23},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.tracker.properties.gitlab.properties.allowed_targets,data:data111};
if(vErrors === null){
vErrors = [err168];
}
else {
vErrors.push(err168);
}
errors++;
}
}
if(data111.groups !== undefined){
let data112 = data111.groups;
if(Array.isArray(data112)){
const len24 = data112.length;
for(let i24=0; i24<len24; i24++){
let data113 = data112[i24];
if(typeof data113 !== "string"){
const err169 = {instancePath:instancePath+"/tracker/gitlab/allowed_targets/groups/" + i24,schemaPath:"#/properties/tracker/properties/gitlab/properties/allowed_targets/properties/groups/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.tracker.properties.gitlab.properties.allowed_targets.properties.groups.items.type,parentSchema:schema31.properties.tracker.properties.gitlab.properties.allowed_targets.properties.groups.items,data:data113};
if(vErrors === null){
vErrors = [err169];
}
else {
vErrors.push(err169);
}
errors++;
}
}
}
else {
const err170 = {instancePath:instancePath+"/tracker/gitlab/allowed_targets/groups",schemaPath:"#/properties/tracker/properties/gitlab/properties/allowed_targets/properties/groups/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.tracker.properties.gitlab.properties.allowed_targets.properties.groups.type,parentSchema:schema31.properties.tracker.properties.gitlab.properties.allowed_targets.properties.groups,data:data112};
if(vErrors === null){
vErrors = [err170];
}
else {
vErrors.push(err170);
}
errors++;
}
}
if(data111.repos !== undefined){
let data114 = data111.repos;
if(Array.isArray(data114)){
const len25 = data114.length;
for(let i25=0; i25<len25; i25++){
let data115 = data114[i25];
if(typeof data115 === "string"){
if(!pattern9.test(data115)){
const err171 = {instancePath:instancePath+"/tracker/gitlab/allowed_targets/repos/" + i25,schemaPath:"#/properties/tracker/properties/gitlab/properties/allowed_targets/properties/repos/items/pattern",keyword:"pattern",params:{pattern: "^[^/\\s]+/\\S+$"},message:"must match pattern \""+"^[^/\\s]+/\\S+$"+"\"",schema:"^[^/\\s]+/\\S+$",parentSchema:schema31.properties.tracker.properties.gitlab.properties.allowed_targets.properties.repos.items,data:data115};
if(vErrors === null){
vErrors = [err171];
}
else {
vErrors.push(err171);
}
errors++;
}
}
else {
const err172 = {instancePath:instancePath+"/tracker/gitlab/allowed_targets/repos/" + i25,schemaPath:"#/properties/tracker/properties/gitlab/properties/allowed_targets/properties/repos/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.tracker.properties.gitlab.properties.allowed_targets.properties.repos.items.type,parentSchema:schema31.properties.tracker.properties.gitlab.properties.allowed_targets.properties.repos.items,data:data115};
if(vErrors === null){
vErrors = [err172];
}
else {
vErrors.push(err172);
}
errors++;
}
}
}
else {
const err173 = {instancePath:instancePath+"/tracker/gitlab/allowed_targets/repos",schemaPath:"#/properties/tracker/properties/gitlab/properties/allowed_targets/properties/repos/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.tracker.properties.gitlab.properties.allowed_targets.properties.repos.type,parentSchema:schema31.properties.tracker.properties.gitlab.properties.allowed_targets.properties.repos,data:data114};
if(vErrors === null){
vErrors = [err173];
}
else {
vErrors.push(err173);
}
errors++;
}
}
}
else {
const err174 = {instancePath:instancePath+"/tracker/gitlab/allowed_targets",schemaPath:"#/properties/tracker/properties/gitlab/properties/allowed_targets/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.tracker.properties.gitlab.properties.allowed_targets.type,parentSchema:schema31.properties.tracker.properties.gitlab.properties.allowed_targets,data:data111};
if(vErrors === null){
vErrors = [err174];
}
else {
vErrors.push(err174);
}
errors++;
}
}
}
else {
const err175 = {instancePath:instancePath+"/tracker/gitlab",schemaPath:"#/properties/tracker/properties/gitlab/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.tracker.properties.gitlab.type,parentSchema:schema31.properties.tracker.properties.gitlab,data:data110};
if(vErrors === null){
vErrors = [err175];
}
else {
vErrors.push(err175);
}
errors++;
}
}
if(data103.jira !== undefined){
let data116 = data103.jira;
if(data116 && typeof data116 == "object" && !Array.isArray(data116)){
for(const key24 in data116){
if(!(((((key24 === "base_url") || (key24 === "api_url")) || (key24 === "project")) || (key24 === "allowed_targets")) || (key24 === "poll"))){
const err176 = {instancePath:instancePath+"/tracker/jira",schemaPath:"#/properties/tracker/properties/jira/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key24},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.tracker.properties.jira,data:data116};
if(vErrors === null){
vErrors = [err176];
}
else {
vErrors.push(err176);
}
errors++;
}
}
if(data116.base_url !== undefined){
let data117 = data116.base_url;
if(typeof data117 !== "string"){
const err177 = {instancePath:instancePath+"/tracker/jira/base_url",schemaPath:"#/properties/tracker/properties/jira/properties/base_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.tracker.properties.jira.properties.base_url.type,parentSchema:schema31.properties.tracker.properties.jira.properties.base_url,data:data117};
if(vErrors === null){
vErrors = [err177];
}
else {
vErrors.push(err177);
}
errors++;
}
}
if(data116.api_url !== undefined){
let data118 = data116.api_url;
if(typeof data118 !== "string"){
const err178 = {instancePath:instancePath+"/tracker/jira/api_url",schemaPath:"#/properties/tracker/properties/jira/properties/api_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.tracker.properties.jira.properties.api_url.type,parentSchema:schema31.properties.tracker.properties.jira.properties.api_url,data:data118};
if(vErrors === null){
vErrors = [err178];
}
else {
vErrors.push(err178);
}
errors++;
}
}
if(data116.project !== undefined){
let data119 = data116.project;
if(typeof data119 !== "string"){
const err179 = {instancePath:instancePath+"/tracker/jira/project",schemaPath:"#/properties/tracker/properties/jira/properties/project/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.tracker.properties.jira.properties.project.type,parentSchema:schema31.properties.tracker.properties.jira.properties.project,data:data119};
if(vErrors === null){
vErrors = [err179];
}
else {
vErrors.push(err179);
}
errors++;
}
}
if(data116.allowed_targets !== undefined){
let data120 = data116.allowed_targets;
if(data120 && typeof data120 == "object" && !Array.isArray(data120)){
for(const key25 in data120){
if(!(key25 === "projects")){
const err180 = {instancePath:instancePath+"/tracker/jira/allowed_targets",schemaPath:"#/properties/tracker/properties/jira/properties/allowed_targets/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key25},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.tracker.properties.jira.properties.allowed_targets,data:data120};
if(vErrors === null){
vErrors = [err180];
}
else {
vErrors.push(err180);
}
errors++;
}
}
if(data120.projects !== undefined){
let data121 = data120.projects;
if(Array.isArray(data121)){
const len26 = data121.length;
for(let i26=0; i26<len26; i26++){
let data122 = data121[i26];
if(typeof data122 !== "string"){
const err181 = {instancePath:instancePath+"/tracker/jira/allowed_targets/projects/" + i26,schemaPath:"#/properties/tracker/properties/jira/properties/allowed_targets/properties/projects/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.tracker.properties.jira.properties.allowed_targets.properties.projects.items.type,parentSchema:schema31.properties.tracker.properties.jira.properties.allowed_targets.properties.projects.items,data:data122};
if(vErrors === null){
vErrors = [err181];
}
else {
vErrors.push(err181);
}
errors++;
}
}
}
else {
const err182 = {instancePath:instancePath+"/tracker/jira/allowed_targets/projects",schemaPath:"#/properties/tracker/properties/jira/properties/allowed_targets/properties/projects/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.tracker.properties.jira.properties.allowed_targets.properties.projects.type,parentSchema:schema31.properties.tracker.properties.jira.properties.allowed_targets.properties.projects,data:data121};
if(vErrors === null){
vErrors = [err182];
}
else {
vErrors.push(err182);
}
errors++;
}
}
}
else {
const err183 = {instancePath:instancePath+"/tracker/jira/allowed_targets",schemaPath:"#/properties/tracker/properties/jira/properties/allowed_targets/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.tracker.properties.jira.properties.allowed_targets.type,parentSchema:schema31.properties.tracker.properties.jira.properties.allowed_targets,data:data120};
if(vErrors === null){
vErrors = [err183];
}
else {
vErrors.push(err183);
}
errors++;
}
}
if(data116.poll !== undefined){
let data123 = data116.poll;
if(data123 && typeof data123 == "object" && !Array.isArray(data123)){
for(const key26 in data123){
if(!((key26 === "enabled") || (key26 === "query"))){
const err184 = {instancePath:instancePath+"/tracker/jira/poll",schemaPath:"#/properties/tracker/properties/jira/properties/poll/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key26},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.tracker.properties.jira.properties.poll,data:data123};
if(vErrors === null){
vErrors = [err184];
}
else {
vErrors.push(err184);
}
errors++;
}
}
if(data123.enabled !== undefined){
let data124 = data123.enabled;
if(typeof data124 !== "boolean"){
const err185 = {instancePath:instancePath+"/tracker/jira/poll/enabled",schemaPath:"#/properties/tracker/properties/jira/properties/poll/properties/enabled/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.tracker.properties.jira.properties.poll.properties.enabled.type,parentSchema:schema31.properties.tracker.properties.jira.properties.poll.properties.enabled,data:data124};
if(vErrors === null){
vErrors = [err185];
}
else {
vErrors.push(err185);
}
errors++;
}
}
if(data123.query !== undefined){
let data125 = data123.query;
if(typeof data125 !== "string"){
const err186 = {instancePath:instancePath+"/tracker/jira/poll/query",schemaPath:"#/properties/tracker/properties/jira/properties/poll/properties/query/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.tracker.properties.jira.properties.poll.properties.query.type,parentSchema:schema31.properties.tracker.properties.jira.properties.poll.properties.query,data:data125};
if(vErrors === null){
vErrors = [err186];
}
else {
vErrors.push(err186);
}
errors++;
}
}
}
else {
const err187 = {instancePath:instancePath+"/tracker/jira/poll",schemaPath:"#/properties/tracker/properties/jira/properties/poll/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.tracker.properties.jira.properties.poll.type,parentSchema:schema31.properties.tracker.properties.jira.properties.poll,data:data123};
if(vErrors === null){
vErrors = [err187];
}
else {
vErrors.push(err187);
}
errors++;
}
}
}
else {
const err188 = {instancePath:instancePath+"/tracker/jira",schemaPath:"#/properties/tracker/properties/jira/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.tracker.properties.jira.type,parentSchema:schema31.properties.tracker.properties.jira,data:data116};
if(vErrors === null){
vErrors = [err188];
}
else {
vErrors.push(err188);
}
errors++;
}
}
}
}
if(data.allowed_remote_resources !== undefined){
let data126 = data.allowed_remote_resources;
if(Array.isArray(data126)){
const len27 = data126.length;
for(let i27=0; i27<len27; i27++){
let data127 = data126[i27];
if(typeof data127 !== "string"){
const err189 = {instancePath:instancePath+"/allowed_remote_resources/" + i27,schemaPath:"#/properties/allowed_remote_resources/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.allowed_remote_resources.items.type,parentSchema:schema31.properties.allowed_remote_resources.items,data:data127};
if(vErrors === null){
vErrors = [err189];
}
else {
vErrors.push(err189);
}
errors++;
}
}
}
else {
const err190 = {instancePath:instancePath+"/allowed_remote_resources",schemaPath:"#/properties/allowed_remote_resources/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.allowed_remote_resources.type,parentSchema:schema31.properties.allowed_remote_resources,data:data126};
if(vErrors === null){
vErrors = [err190];
}
else {
vErrors.push(err190);
}
errors++;
}
}
if(data.mint_url !== undefined){
let data128 = data.mint_url;
if(typeof data128 !== "string"){
const err191 = {instancePath:instancePath+"/mint_url",schemaPath:"#/properties/mint_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.mint_url.type,parentSchema:schema31.properties.mint_url,data:data128};
if(vErrors === null){
vErrors = [err191];
}
else {
vErrors.push(err191);
}
errors++;
}
}
if(data.budget !== undefined){
let data129 = data.budget;
if(data129 && typeof data129 == "object" && !Array.isArray(data129)){
for(const key27 in data129){
if(!((((((key27 === "run") || (key27 === "issue")) || (key27 === "day")) || (key27 === "author")) || (key27 === "tokens")) || (key27 === "prices"))){
const err192 = {instancePath:instancePath+"/budget",schemaPath:"#/properties/budget/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key27},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.budget,data:data129};
if(vErrors === null){
vErrors = [err192];
}
else {
vErrors.push(err192);
}
errors++;
}
}
if(data129.run !== undefined){
let data130 = data129.run;
if((typeof data130 == "number") && (isFinite(data130))){
if(data130 < 0 || isNaN(data130)){
const err193 = {instancePath:instancePath+"/budget/run",schemaPath:"#/properties/budget/properties/run/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.budget.properties.run,data:data130};
if(vErrors === null){
vErrors = [err193];
}
else {
vErrors.push(err193);
}
errors++;
}
}
else {
const err194 = {instancePath:instancePath+"/budget/run",schemaPath:"#/properties/budget/properties/run/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.budget.properties.run.type,parentSchema:schema31.properties.budget.properties.run,data:data130};
if(vErrors === null){
vErrors = [err194];
}
else {
vErrors.push(err194);
}
errors++;
}
}
if(data129.issue !== undefined){
let data131 = data129.issue;
if((typeof data131 == "number") && (isFinite(data131))){
if(data131 < 0 || isNaN(data131)){
const err195 = {instancePath:instancePath+"/budget/issue",schemaPath:"#/properties/budget/properties/issue/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.budget.properties.issue,data:data131};
if(vErrors === null){
vErrors = [err195];
}
else {
vErrors.push(err195);
}
errors++;
}
}
else {
const err196 = {instancePath:instancePath+"/budget/issue",schemaPath:"#/properties/budget/properties/issue/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.budget.properties.issue.type,parentSchema:schema31.properties.budget.properties.issue,data:data131};
if(vErrors === null){
vErrors = [err196];
}
else {
vErrors.push(err196);
}
errors++;
}
}
if(data129.day !== undefined){
let data132 = data129.day;
if((typeof data132 == "number") && (isFinite(data132))){
if(data132 < 0 || isNaN(data132)){
const err197 = {instancePath:instancePath+"/budget/day",schemaPath:"#/properties/budget/properties/day/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.budget.properties.day,data:data132};
if(vErrors === null){
vErrors = [err197];
}
else {
vErrors.push(err197);
}
errors++;
}
}
else {
const err198 = {instancePath:instancePath+"/budget/day",schemaPath:"#/properties/budget/properties/day/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.budget.properties.day.type,parentSchema:schema31.properties.budget.properties.day,data:data132};
if(vErrors === null){
vErrors = [err198];
}
else {
vErrors.push(err198);
}
errors++;
}
}
if(data129.author !== undefined){
let data133 = data129.author;
if((typeof data133 == "number") && (isFinite(data133))){
if(data133 < 0 || isNaN(data133)){
const err199 = {instancePath:instancePath+"/budget/author",schemaPath:"#/properties/budget/properties/author/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.budget.properties.author,data:data133};
if(vErrors === null){
vErrors = [err199];
}
else {
vErrors.push(err199);
}
errors++;
}
}
else {
const err200 = {instancePath:instancePath+"/budget/author",schemaPath:"#/properties/budget/properties/author/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.budget.properties.author.type,parentSchema:schema31.properties.budget.properties.author,data:data133};
if(vErrors === null){
vErrors = [err200];
}
else {
vErrors.push(err200);
}
errors++;
}
}
if(data129.tokens !== undefined){
let data134 = data129.tokens;
if(!(((typeof data134 == "number") && (!(data134 % 1) && !isNaN(data134))) && (isFinite(data134)))){
const err201 = {instancePath:instancePath+"/budget/tokens",schemaPath:"#/properties/budget/properties/tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.budget.properties.tokens.type,parentSchema:schema31.properties.budget.properties.tokens,data:data134};
if(vErrors === null){
vErrors = [err201];
}
else {
vErrors.push(err201);
}
errors++;
}
if((typeof data134 == "number") && (isFinite(data134))){
if(data134 < 1 || isNaN(data134)){
const err202 = {instancePath:instancePath+"/budget/tokens",schemaPath:"#/properties/budget/properties/tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema31.properties.budget.properties.tokens,data:data134};
if(vErrors === null){
vErrors = [err202];
}
else {
vErrors.push(err202);
}
errors++;
}
}
}
if(data129.prices !== undefined){
let data135 = data129.prices;
if(data135 && typeof data135 == "object" && !Array.isArray(data135)){
for(const key28 in data135){
let data136 = data135[key28];
if(data136 && typeof data136 == "object" && !Array.isArray(data136)){
if(data136.input === undefined){
const err203 = {instancePath:instancePath+"/budget/prices/" + key28.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/budget/properties/prices/additionalProperties/required",keyword:"required",params:{missingProperty: "input"},message:"must have required property '"+"input"+"'",schema:schema31.properties.budget.properties.prices.additionalProperties.required,parentSchema:schema31.properties.budget.properties.prices.additionalProperties,data:data136};
if(vErrors === null){
vErrors = [err203];
}
else {
vErrors.push(err203);
}
errors++;
}
if(data136.output === undefined){
const err204 = {instancePath:instancePath+"/budget/prices/" + key28.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/budget/properties/prices/additionalProperties/required",keyword:"required",params:{missingProperty: "output"},message:"must have required property '"+"output"+"'",schema:schema31.properties.budget.properties.prices.additionalProperties.required,parentSchema:schema31.properties.budget.properties.prices.additionalProperties,data:data136};
if(vErrors === null){
vErrors = [err204];
}
else {
vErrors.push(err204);
}
errors++;
}
for(const key29 in data136){
if(!((((key29 === "input") || (key29 === "output")) || (key29 === "cache_read")) || (key29 === "cache_write"))){
const err205 = {instancePath:instancePath+"/budget/prices/" + key28.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/budget/properties/prices/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key29},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.budget.properties.prices.additionalProperties,data:data136};
if(vErrors === null){
vErrors = [err205];
}
else {
vErrors.push(err205);
}
errors++;
}
}
if(data136.input !== undefined){
let data137 = data136.input;
if((typeof data137 == "number") && (isFinite(data137))){
if(data137 < 0 || isNaN(data137)){
const err206 = {instancePath:instancePath+"/budget/prices/" + key28.replace(/~/g, "~0").replace(/\//g, "~1")+"/input",schemaPath:"#/properties/budget/properties/prices/additionalProperties/properties/input/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.budget.properties.prices.additionalProperties.properties.input,data:data137};
if(vErrors === null){
vErrors = [err206];
}
else {
vErrors.push(err206);
}
errors++;
}
}
else {
const err207 = {instancePath:instancePath+"/budget/prices/" + key28.replace(/~/g, "~0").replace(/\//g, "~1")+"/input",schemaPath:"#/properties/budget/properties/prices/additionalProperties/properties/input/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.budget.properties.prices.additionalProperties.properties.input.type,parentSchema:schema31.properties.budget.properties.prices.additionalProperties.properties.input,data:data137};
if(vErrors === null){
vErrors = [err207];
}
else {
vErrors.push(err207);
}
errors++;
}
}
if(data136.output !== undefined){
let data138 = data136.output;
if((typeof data138 == "number") && (isFinite(data138))){
if(data138 < 0 || isNaN(data138)){
const err208 = {instancePath:instancePath+"/budget/prices/" + key28.replace(/~/g, "~0").replace(/\//g, "~1")+"/output",schemaPath:"#/properties/budget/properties/prices/additionalProperties/properties/output/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.budget.properties.prices.additionalProperties.properties.output,data:data138};
if(vErrors === null){
vErrors = [err208];
}
else {
vErrors.push(err208);
}
errors++;
}
}
else {
const err209 = {instancePath:instancePath+"/budget/prices/" + key28.replace(/~/g, "~0").replace(/\//g, "~1")+"/output",schemaPath:"#/properties/budget/properties/prices/additionalProperties/properties/output/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.budget.properties.prices.additionalProperties.properties.output.type,parentSchema:schema31.properties.budget.properties.prices.additionalProperties.properties.output,data:data138};
if(vErrors === null){
vErrors = [err209];
}
else {
vErrors.push(err209);
}
errors++;
}
}
if(data136.cache_read !== undefined){
let data139 = data136.cache_read;
if((typeof data139 == "number") && (isFinite(data139))){
if(data139 < 0 || isNaN(data139)){
const err210 = {instancePath:instancePath+"/budget/prices/" + key28.replace(/~/g, "~0").replace(/\//g, "~1")+"/cache_read",schemaPath:"#/properties/budget/properties/prices/additionalProperties/properties/cache_read/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.budget.properties.prices.additionalProperties.properties.cache_read,data:data139};
if(vErrors === null){
vErrors = [err210];
}
else {
vErrors.push(err210);
}
errors++;
}
}
else {
const err211 = {instancePath:instancePath+"/budget/prices/" + key28.replace(/~/g, "~0").replace(/\//g, "~1")+"/cache_read",schemaPath:"#/properties/budget/properties/prices/additionalProperties/properties/cache_read/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.budget.properties.prices.additionalProperties.properties.cache_read.type,parentSchema:schema31.properties.budget.properties.prices.additionalProperties.properties.cache_read,data:data139};
if(vErrors === null){
vErrors = [err211];
}
else {
vErrors.push(err211);
}
errors++;
}
}
if(data136.cache_write !== undefined){
let data140 = data136.cache_write;
if((typeof data140 == "number") && (isFinite(data140))){
if(data140 < 0 || isNaN(data140)){
const err212 = {instancePath:instancePath+"/budget/prices/" + key28.replace(/~/g, "~0").replace(/\//g, "~1")+"/cache_write",schemaPath:"#/properties/budget/properties/prices/additionalProperties/properties/cache_write/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.budget.properties.prices.additionalProperties.properties.cache_write,data:data140};
if(vErrors === null){
vErrors = [err212];
}
else {
vErrors.push(err212);
}
errors++;
}
}
else {
const err213 = {instancePath:instancePath+"/budget/prices/" + key28.replace(/~/g, "~0").replace(/\//g, "~1")+"/cache_write",schemaPath:"#/properties/budget/properties/prices/additionalProperties/properties/cache_write/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.budget.properties.prices.additionalProperties.properties.cache_write.type,parentSchema:schema31.properties.budget.properties.prices.additionalProperties.properties.cache_write,data:data140};
if(vErrors === null){
vErrors = [err213];
}
else {
vErrors.push(err213);
}
errors++;
}
}
}
else {
const err214 = {instancePath:instancePath+"/budget/prices/" + key28.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/budget/properties/prices/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.budget.properties.prices.additionalProperties.type,parentSchema:schema31.properties.budget.properties.prices.additionalProperties,data:data136};
if(vErrors === null){
vErrors = [err214];
}
else {
vErrors.push(err214);
}
errors++;
}
}
}
else {
const err215 = {instancePath:instancePath+"/budget/prices",schemaPath:"#/properties/budget/properties/prices/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.budget.properties.prices.type,parentSchema:schema31.properties.budget.properties.prices,data:data135};
if(vErrors === null){
vErrors = [err215];
}
else {
vErrors.push(err215);
}
errors++;
}
}
}
else {
const err216 = {instancePath:instancePath+"/budget",schemaPath:"#/properties/budget/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.budget.type,parentSchema:schema31.properties.budget,data:data129};
if(vErrors === null){
vErrors = [err216];
}
else {
vErrors.push(err216);
}
errors++;
}
}
if(data.inference !== undefined){
let data141 = data.inference;
if(data141 && typeof data141 == "object" && !Array.isArray(data141)){
for(const key30 in data141){
if(!(((((((key30 === "provider") || (key30 === "project")) || (key30 === "region")) || (key30 === "bedrock")) || (key30 === "wif_provider")) || (key30 === "openai")) || (key30 === "gateway"))){
const err217 = {instancePath:instancePath+"/inference",schemaPath:"#/properties/inference/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key30},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.inference,data:data141};
if(vErrors === null){
vErrors = [err217];
}
else {
vErrors.push(err217);
}
errors++;
}
}
if(data141.provider !== undefined){
let data142 = data141.provider;
if(typeof data142 !== "string"){
const err218 = {instancePath:instancePath+"/inference/provider",schemaPath:"#/properties/inference/properties/provider/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.inference.properties.provider.type,parentSchema:schema31.properties.inference.properties.provider,data:data142};
if(vErrors === null){
vErrors = [err218];
}
else {
vErrors.push(err218);
}
errors++;
}
}
if(data141.project !== undefined){
let data143 = data141.project;
if(typeof data143 !== "string"){
const err219 = {instancePath:instancePath+"/inference/project",schemaPath:"#/properties/inference/properties/project/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.inference.properties.project.type,parentSchema:schema31.properties.inference.properties.project,data:data143};
if(vErrors === null){
vErrors = [err219];
}
else {
vErrors.push(err219);
}
errors++;
}
}
if(data141.region !== undefined){
let data144 = data141.region;
if(typeof data144 !== "string"){
const err220 = {instancePath:instancePath+"/inference/region",schemaPath:"#/properties/inference/properties/region/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.inference.properties.region.type,parentSchema:schema31.properties.inference.properties.region,data:data144};
if(vErrors === null){
vErrors = [err220];
}
else {
vErrors.push(err220);
}
errors++;
}
}
if(data141.bedrock !== undefined){
let data145 = data141.bedrock;
if(data145 && typeof data145 == "object" && !Array.isArray(data145)){
for(const key31 in data145){
if(!((key31 === "role") || (key31 === "region"))){
const err221 = {instancePath:instancePath+"/inference/bedrock",schemaPath:"#/properties/inference/properties/bedrock/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key31},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.inference.properties.bedrock,data:data145};
if(vErrors === null){
vErrors = [err221];
}
else {
vErrors.push(err221);
}
errors++;
}
}
if(data145.role !== undefined){
let data146 = data145.role;
if(typeof data146 !== "string"){
const err222 = {instancePath:instancePath+"/inference/bedrock/role",schemaPath:"#/properties/inference/properties/bedrock/properties/role/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.inference.properties.bedrock.properties.role.type,parentSchema:schema31.properties.inference.properties.bedrock.properties.role,data:data146};
if(vErrors === null){
vErrors = [err222];
}
else {
vErrors.push(err222);
}
errors++;
}
}
if(data145.region !== undefined){
let data147 = data145.region;
if(typeof data147 !== "string"){
const err223 = {instancePath:instancePath+"/inference/bedrock/region",schemaPath:"#/properties/inference/properties/bedrock/properties/region/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.inference.properties.bedrock.properties.region.type,parentSchema:schema31.properties.inference.properties.bedrock.properties.region,data:data147};
if(vErrors === null){
vErrors = [err223];
}
else {
vErrors.push(err223);
}
errors++;
}
}
}
else {
const err224 = {instancePath:instancePath+"/inference/bedrock",schemaPath:"#/properties/inference/properties/bedrock/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.inference.properties.bedrock.type,parentSchema:schema31.properties.inference.properties.bedrock,data:data145};
if(vErrors === null){
vErrors = [err224];
}
else {
vErrors.push(err224);
}
errors++;
}
}
if(data141.wif_provider !== undefined){
let data148 = data141.wif_provider;
if(typeof data148 !== "string"){
const err225 = {instancePath:instancePath+"/inference/wif_provider",schemaPath:"#/properties/inference/properties/wif_provider/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.inference.properties.wif_provider.type,parentSchema:schema31.properties.inference.properties.wif_provider,data:data148};
if(vErrors === null){
vErrors = [err225];
}
else {
vErrors.push(err225);
}
errors++;
}
}
if(data141.openai !== undefined){
let data149 = data141.openai;
if(data149 && typeof data149 == "object" && !Array.isArray(data149)){
for(const key32 in data149){
if(!(((key32 === "audience") || (key32 === "identity_provider_id")) || (key32 === "service_account_id"))){
const err226 = {instancePath:instancePath+"/inference/openai",schemaPath:"#/properties/inference/properties/openai/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key32},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.inference.properties.openai,data:data149};
if(vErrors === null){
vErrors = [err226];
}
else {
vErrors.push(err226);
}
errors++;
}
}
if(data149.audience !== undefined){
let data150 = data149.audience;
if(typeof data150 !== "string"){
const err227 = {instancePath:instancePath+"/inference/openai/audience",schemaPath:"#/properties/inference/properties/openai/properties/audience/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.inference.properties.openai.properties.audience.type,parentSchema:schema31.properties.inference.properties.openai.properties.audience,data:data150};
if(vErrors === null){
vErrors = [err227];
}
else {
vErrors.push(err227);
}
errors++;
}
}
if(data149.identity_provider_id !== undefined){
let data151 = data149.identity_provider_id;
if(typeof data151 !== "string"){
const err228 = {instancePath:instancePath+"/inference/openai/identity_provider_id",schemaPath:"#/properties/inference/properties/openai/properties/identity_provider_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.inference.properties.openai.properties.identity_provider_id.type,parentSchema:schema31.properties.inference.properties.openai.properties.identity_provider_id,data:data151};
if(vErrors === null){
vErrors = [err228];
}
else {
vErrors.push(err228);
}
errors++;
}
}
if(data149.service_account_id !== undefined){
let data152 = data149.service_account_id;
if(typeof data152 !== "string"){
const err229 = {instancePath:instancePath+"/inference/openai/service_account_id",schemaPath:"#/properties/inference/properties/openai/properties/service_account_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.inference.properties.openai.properties.service_account_id.type,parentSchema:schema31.properties.inference.properties.openai.properties.service_account_id,data:data152};
if(vErrors === null){
vErrors = [err229];
}
else {
vErrors.push(err229);
}
errors++;
}
}
}
else {
const err230 = {instancePath:instancePath+"/inference/openai",schemaPath:"#/properties/inference/properties/openai/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.inference.properties.openai.type,parentSchema:schema31.properties.inference.properties.openai,data:data149};
if(vErrors === null){
vErrors = [err230];
}
else {
vErrors.push(err230);
}
errors++;
}
}
if(data141.gateway !== undefined){
let data153 = data141.gateway;
if(data153 && typeof data153 == "object" && !Array.isArray(data153)){
for(const key33 in data153){
if(!((((((key33 === "url") || (key33 === "audience")) || (key33 === "auth")) || (key33 === "messages_auth_header")) || (key33 === "api")) || (key33 === "models"))){
const err231 = {instancePath:instancePath+"/inference/gateway",schemaPath:"#/properties/inference/properties/gateway/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key33},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.inference.properties.gateway,data:data153};
if(vErrors === null){
vErrors = [err231];
}
else {
vErrors.push(err231);
}
errors++;
}
}
if(data153.url !== undefined){
let data154 = data153.url;
if(typeof data154 !== "string"){
const err232 = {instancePath:instancePath+"/inference/gateway/url",schemaPath:"#/properties/inference/properties/gateway/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.inference.properties.gateway.properties.url.type,parentSchema:schema31.properties.inference.properties.gateway.properties.url,data:data154};
if(vErrors === null){
vErrors = [err232];
}
else {
vErrors.push(err232);
}
errors++;
}
}
if(data153.audience !== undefined){
let data155 = data153.audience;
if(typeof data155 !== "string"){
const err233 = {instancePath:instancePath+"/inference/gateway/audience",schemaPath:"#/properties/inference/properties/gateway/properties/audience/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.inference.properties.gateway.properties.audience.type,parentSchema:schema31.properties.inference.properties.gateway.properties.audience,data:data155};
if(vErrors === null){
vErrors = [err233];
}
else {
vErrors.push(err233);
}
errors++;
}
}
if(data153.auth !== undefined){
let data156 = data153.auth;
if(!((data156 === "oidc") || (data156 === "api-key"))){
const err234 = {instancePath:instancePath+"/inference/gateway/auth",schemaPath:"#/properties/inference/properties/gateway/properties/auth/enum",keyword:"enum",params:{allowedValues: schema31.properties.inference.properties.gateway.properties.auth.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.inference.properties.gateway.properties.auth.enum,parentSchema:schema31.properties.inference.properties.gateway.properties.auth,data:data156};
if(vErrors === null){
vErrors = [err234];
}
else {
vErrors.push(err234);
}
errors++;
}
}
if(data153.messages_auth_header !== undefined){
let data157 = data153.messages_auth_header;
if(!((data157 === "authorization") || (data157 === "x-api-key"))){
const err235 = {instancePath:instancePath+"/inference/gateway/messages_auth_header",schemaPath:"#/properties/inference/properties/gateway/properties/messages_auth_header/enum",keyword:"enum",params:{allowedValues: schema31.properties.inference.properties.gateway.properties.messages_auth_header.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.inference.properties.gateway.properties.messages_auth_header.enum,parentSchema:schema31.properties.inference.properties.gateway.properties.messages_auth_header,data:data157};
if(vErrors === null){
vErrors = [err235];
}
else {
vErrors.push(err235);
}
errors++;
}
}
if(data153.api !== undefined){
let data158 = data153.api;
if(!(((data158 === "openai-completions") || (data158 === "anthropic-messages")) || (data158 === "openai-responses"))){
const err236 = {instancePath:instancePath+"/inference/gateway/api",schemaPath:"#/properties/inference/properties/gateway/properties/api/enum",keyword:"enum",params:{allowedValues: schema31.properties.inference.properties.gateway.properties.api.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.inference.properties.gateway.properties.api.enum,parentSchema:schema31.properties.inference.properties.gateway.properties.api,data:data158};
if(vErrors === null){
vErrors = [err236];
}
else {
vErrors.push(err236);
}
errors++;
}
}
if(data153.models !== undefined){
let data159 = data153.models;
if(data159 && typeof data159 == "object" && !Array.isArray(data159)){
for(const key34 in data159){
let data160 = data159[key34];
if(data160 && typeof data160 == "object" && !Array.isArray(data160)){
for(const key35 in data160){
if(!(key35 === "api")){
const err237 = {instancePath:instancePath+"/inference/gateway/models/" + key34.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/inference/properties/gateway/properties/models/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key35},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.inference.properties.gateway.properties.models.additionalProperties,data:data160};
if(vErrors === null){
vErrors = [err237];
}
else {
vErrors.push(err237);
}
errors++;
}
}
if(data160.api !== undefined){
let data161 = data160.api;
if(!(((data161 === "openai-completions") || (data161 === "anthropic-messages")) || (data161 === "openai-responses"))){
const err238 = {instancePath:instancePath+"/inference/gateway/models/" + key34.replace(/~/g, "~0").replace(/\//g, "~1")+"/api",schemaPath:"#/properties/inference/properties/gateway/properties/models/additionalProperties/properties/api/enum",keyword:"enum",params:{allowedValues: schema31.properties.inference.properties.gateway.properties.models.additionalProperties.properties.api.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.inference.properties.gateway.properties.models.additionalProperties.properties.api.enum,parentSchema:schema31.properties.inference.properties.gateway.properties.models.additionalProperties.properties.api,data:data161};
if(vErrors === null){
vErrors = [err238];
}
else {
vErrors.push(err238);
}
errors++;
}
}
}
else {
const err239 = {instancePath:instancePath+"/inference/gateway/models/" + key34.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/inference/properties/gateway/properties/models/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.inference.properties.gateway.properties.models.additionalProperties.type,parentSchema:schema31.properties.inference.properties.gateway.properties.models.additionalProperties,data:data160};
if(vErrors === null){
vErrors = [err239];
}
else {
vErrors.push(err239);
}
errors++;
}
}
}
else {
const err240 = {instancePath:instancePath+"/inference/gateway/models",schemaPath:"#/properties/inference/properties/gateway/properties/models/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.inference.properties.gateway.properties.models.type,parentSchema:schema31.properties.inference.properties.gateway.properties.models,data:data159};
if(vErrors === null){
vErrors = [err240];
}
else {
vErrors.push(err240);
}
errors++;
}
}
}
else {
const err241 = {instancePath:instancePath+"/inference/gateway",schemaPath:"#/properties/inference/properties/gateway/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.inference.properties.gateway.type,parentSchema:schema31.properties.inference.properties.gateway,data:data153};
if(vErrors === null){
vErrors = [err241];
}
else {
vErrors.push(err241);
}
errors++;
}
}
}
else {
const err242 = {instancePath:instancePath+"/inference",schemaPath:"#/properties/inference/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.inference.type,parentSchema:schema31.properties.inference,data:data141};
if(vErrors === null){
vErrors = [err242];
}
else {
vErrors.push(err242);
}
errors++;
}
}
if(data.models !== undefined){
let data162 = data.models;
if(data162 && typeof data162 == "object" && !Array.isArray(data162)){
for(const key36 in data162){
if(!(key36 === "aliases")){
const err243 = {instancePath:instancePath+"/models",schemaPath:"#/properties/models/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key36},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.models,data:data162};
if(vErrors === null){
vErrors = [err243];
}
else {
vErrors.push(err243);
}
errors++;
}
}
if(data162.aliases !== undefined){
let data163 = data162.aliases;
if(data163 && typeof data163 == "object" && !Array.isArray(data163)){
for(const key37 in data163){
if(!((((key37 === "opus") || (key37 === "sonnet")) || (key37 === "haiku")) || (key37 === "fable"))){
const err244 = {instancePath:instancePath+"/models/aliases",schemaPath:"#/properties/models/properties/aliases/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key37},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.models.properties.aliases,data:data163};
if(vErrors === null){
vErrors = [err244];
}
else {
vErrors.push(err244);
}
errors++;
}
}
if(data163.opus !== undefined){
let data164 = data163.opus;
if(typeof data164 !== "string"){
const err245 = {instancePath:instancePath+"/models/aliases/opus",schemaPath:"#/properties/models/properties/aliases/properties/opus/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.models.properties.aliases.properties.opus.type,parentSchema:schema31.properties.models.properties.aliases.properties.opus,data:data164};
if(vErrors === null){
vErrors = [err245];
}
else {
vErrors.push(err245);
}
errors++;
}
}
if(data163.sonnet !== undefined){
let data165 = data163.sonnet;
if(typeof data165 !== "string"){
const err246 = {instancePath:instancePath+"/models/aliases/sonnet",schemaPath:"#/properties/models/properties/aliases/properties/sonnet/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.models.properties.aliases.properties.sonnet.type,parentSchema:schema31.properties.models.properties.aliases.properties.sonnet,data:data165};
if(vErrors === null){
vErrors = [err246];
}
else {
vErrors.push(err246);
}
errors++;
}
}
if(data163.haiku !== undefined){
let data166 = data163.haiku;
if(typeof data166 !== "string"){
const err247 = {instancePath:instancePath+"/models/aliases/haiku",schemaPath:"#/properties/models/properties/aliases/properties/haiku/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.models.properties.aliases.properties.haiku.type,parentSchema:schema31.properties.models.properties.aliases.properties.haiku,data:data166};
if(vErrors === null){
vErrors = [err247];
}
else {
vErrors.push(err247);
}
errors++;
}
}
if(data163.fable !== undefined){
let data167 = data163.fable;
if(typeof data167 !== "string"){
const err248 = {instancePath:instancePath+"/models/aliases/fable",schemaPath:"#/properties/models/properties/aliases/properties/fable/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.models.properties.aliases.properties.fable.type,parentSchema:schema31.properties.models.properties.aliases.properties.fable,data:data167};
if(vErrors === null){
vErrors = [err248];
}
else {
vErrors.push(err248);
}
errors++;
}
}
}
else {
const err249 = {instancePath:instancePath+"/models/aliases",schemaPath:"#/properties/models/properties/aliases/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.models.properties.aliases.type,parentSchema:schema31.properties.models.properties.aliases,data:data163};
if(vErrors === null){
vErrors = [err249];
}
else {
vErrors.push(err249);
}
errors++;
}
}
}
else {
const err250 = {instancePath:instancePath+"/models",schemaPath:"#/properties/models/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.models.type,parentSchema:schema31.properties.models,data:data162};
if(vErrors === null){
vErrors = [err250];
}
else {
vErrors.push(err250);
}
errors++;
}
}
if(data.artifacts !== undefined){
let data168 = data.artifacts;
if(data168 && typeof data168 == "object" && !Array.isArray(data168)){
for(const key38 in data168){
if(!((key38 === "content") || (key38 === "by_source"))){
const err251 = {instancePath:instancePath+"/artifacts",schemaPath:"#/properties/artifacts/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key38},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.artifacts,data:data168};
if(vErrors === null){
vErrors = [err251];
}
else {
vErrors.push(err251);
}
errors++;
}
}
if(data168.content !== undefined){
let data169 = data168.content;
if(typeof data169 !== "string"){
const err252 = {instancePath:instancePath+"/artifacts/content",schemaPath:"#/properties/artifacts/properties/content/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.artifacts.properties.content.type,parentSchema:schema31.properties.artifacts.properties.content,data:data169};
if(vErrors === null){
vErrors = [err252];
}
else {
vErrors.push(err252);
}
errors++;
}
if(!(((data169 === "all") || (data169 === "metadata")) || (data169 === "none"))){
const err253 = {instancePath:instancePath+"/artifacts/content",schemaPath:"#/properties/artifacts/properties/content/enum",keyword:"enum",params:{allowedValues: schema31.properties.artifacts.properties.content.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.artifacts.properties.content.enum,parentSchema:schema31.properties.artifacts.properties.content,data:data169};
if(vErrors === null){
vErrors = [err253];
}
else {
vErrors.push(err253);
}
errors++;
}
}
if(data168.by_source !== undefined){
let data170 = data168.by_source;
if(data170 && typeof data170 == "object" && !Array.isArray(data170)){
for(const key39 in data170){
let data171 = data170[key39];
if(typeof data171 !== "string"){
const err254 = {instancePath:instancePath+"/artifacts/by_source/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/artifacts/properties/by_source/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.artifacts.properties.by_source.additionalProperties.type,parentSchema:schema31.properties.artifacts.properties.by_source.additionalProperties,data:data171};
if(vErrors === null){
vErrors = [err254];
}
else {
vErrors.push(err254);
}
errors++;
}
if(!(((data171 === "all") || (data171 === "metadata")) || (data171 === "none"))){
const err255 = {instancePath:instancePath+"/artifacts/by_source/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/artifacts/properties/by_source/additionalProperties/enum",keyword:"enum",params:{allowedValues: schema31.properties.artifacts.properties.by_source.additionalProperties.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.artifacts.properties.by_source.additionalProperties.enum,parentSchema:schema31.properties.artifacts.properties.by_source.additionalProperties,data:data171};
if(vErrors === null){
vErrors = [err255];
}
else {
vErrors.push(err255);
}
errors++;
}
}
}
else {
const err256 = {instancePath:instancePath+"/artifacts/by_source",schemaPath:"#/properties/artifacts/properties/by_source/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.artifacts.properties.by_source.type,parentSchema:schema31.properties.artifacts.properties.by_source,data:data170};
if(vErrors === null){
vErrors = [err256];
}
else {
vErrors.push(err256);
}
errors++;
}
}
}
else {
const err257 = {instancePath:instancePath+"/artifacts",schemaPath:"#/properties/artifacts/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.artifacts.type,parentSchema:schema31.properties.artifacts,data:data168};
if(vErrors === null){
vErrors = [err257];
}
else {
vErrors.push(err257);
}
errors++;
}
}
if(data.spec_loop !== undefined){
let data172 = data.spec_loop;
if(data172 && typeof data172 == "object" && !Array.isArray(data172)){
for(const key40 in data172){
if(!(func1.call(schema31.properties.spec_loop.properties, key40))){
const err258 = {instancePath:instancePath+"/spec_loop",schemaPath:"#/properties/spec_loop/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key40},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.spec_loop,data:data172};
if(vErrors === null){
vErrors = [err258];
}
else {
vErrors.push(err258);
}
errors++;
}
}
if(data172.enabled !== undefined){
let data173 = data172.enabled;
if(typeof data173 !== "boolean"){
const err259 = {instancePath:instancePath+"/spec_loop/enabled",schemaPath:"#/properties/spec_loop/properties/enabled/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.spec_loop.properties.enabled.type,parentSchema:schema31.properties.spec_loop.properties.enabled,data:data173};
if(vErrors === null){
vErrors = [err259];
}
else {
vErrors.push(err259);
}
errors++;
}
}
if(data172.slots !== undefined){
let data174 = data172.slots;
if(!(((typeof data174 == "number") && (!(data174 % 1) && !isNaN(data174))) && (isFinite(data174)))){
const err260 = {instancePath:instancePath+"/spec_loop/slots",schemaPath:"#/properties/spec_loop/properties/slots/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.spec_loop.properties.slots.type,parentSchema:schema31.properties.spec_loop.properties.slots,data:data174};
if(vErrors === null){
vErrors = [err260];
}
else {
vErrors.push(err260);
}
errors++;
}
if((typeof data174 == "number") && (isFinite(data174))){
if(data174 < 1 || isNaN(data174)){
const err261 = {instancePath:instancePath+"/spec_loop/slots",schemaPath:"#/properties/spec_loop/properties/slots/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema31.properties.spec_loop.properties.slots,data:data174};
if(vErrors === null){
vErrors = [err261];
}
else {
vErrors.push(err261);
}
errors++;
}
}
}
if(data172.merge !== undefined){
let data175 = data172.merge;
if(typeof data175 !== "string"){
const err262 = {instancePath:instancePath+"/spec_loop/merge",schemaPath:"#/properties/spec_loop/properties/merge/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.spec_loop.properties.merge.type,parentSchema:schema31.properties.spec_loop.properties.merge,data:data175};
if(vErrors === null){
vErrors = [err262];
}
else {
vErrors.push(err262);
}
errors++;
}
if(!((data175 === "queue") || (data175 === "strict"))){
const err263 = {instancePath:instancePath+"/spec_loop/merge",schemaPath:"#/properties/spec_loop/properties/merge/enum",keyword:"enum",params:{allowedValues: schema31.properties.spec_loop.properties.merge.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.spec_loop.properties.merge.enum,parentSchema:schema31.properties.spec_loop.properties.merge,data:data175};
if(vErrors === null){
vErrors = [err263];
}
else {
vErrors.push(err263);
}
errors++;
}
}
if(data172.test_command !== undefined){
let data176 = data172.test_command;
if(typeof data176 === "string"){
if(func5(data176) < 1){
const err264 = {instancePath:instancePath+"/spec_loop/test_command",schemaPath:"#/properties/spec_loop/properties/test_command/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.spec_loop.properties.test_command,data:data176};
if(vErrors === null){
vErrors = [err264];
}
else {
vErrors.push(err264);
}
errors++;
}
}
else {
const err265 = {instancePath:instancePath+"/spec_loop/test_command",schemaPath:"#/properties/spec_loop/properties/test_command/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.spec_loop.properties.test_command.type,parentSchema:schema31.properties.spec_loop.properties.test_command,data:data176};
if(vErrors === null){
vErrors = [err265];
}
else {
vErrors.push(err265);
}
errors++;
}
}
if(data172.timeout_minutes !== undefined){
let data177 = data172.timeout_minutes;
if((typeof data177 == "number") && (isFinite(data177))){
if(data177 > 360 || isNaN(data177)){
const err266 = {instancePath:instancePath+"/spec_loop/timeout_minutes",schemaPath:"#/properties/spec_loop/properties/timeout_minutes/maximum",keyword:"maximum",params:{comparison: "<=", limit: 360},message:"must be <= 360",schema:360,parentSchema:schema31.properties.spec_loop.properties.timeout_minutes,data:data177};
if(vErrors === null){
vErrors = [err266];
}
else {
vErrors.push(err266);
}
errors++;
}
if(data177 <= 0 || isNaN(data177)){
const err267 = {instancePath:instancePath+"/spec_loop/timeout_minutes",schemaPath:"#/properties/spec_loop/properties/timeout_minutes/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema31.properties.spec_loop.properties.timeout_minutes,data:data177};
if(vErrors === null){
vErrors = [err267];
}
else {
vErrors.push(err267);
}
errors++;
}
}
else {
const err268 = {instancePath:instancePath+"/spec_loop/timeout_minutes",schemaPath:"#/properties/spec_loop/properties/timeout_minutes/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.spec_loop.properties.timeout_minutes.type,parentSchema:schema31.properties.spec_loop.properties.timeout_minutes,data:data177};
if(vErrors === null){
vErrors = [err268];
}
else {
vErrors.push(err268);
}
errors++;
}
}
if(data172.junit !== undefined){
let data178 = data172.junit;
if(Array.isArray(data178)){
const len28 = data178.length;
for(let i28=0; i28<len28; i28++){
let data179 = data178[i28];
if(typeof data179 === "string"){
if(func5(data179) < 1){
const err269 = {instancePath:instancePath+"/spec_loop/junit/" + i28,schemaPath:"#/properties/spec_loop/properties/junit/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.spec_loop.properties.junit.items,data:data179};
if(vErrors === null){
vErrors = [err269];
}
else {
vErrors.push(err269);
}
errors++;
}
}
else {
const err270 = {instancePath:instancePath+"/spec_loop/junit/" + i28,schemaPath:"#/properties/spec_loop/properties/junit/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.spec_loop.properties.junit.items.type,parentSchema:schema31.properties.spec_loop.properties.junit.items,data:data179};
if(vErrors === null){
vErrors = [err270];
}
else {
vErrors.push(err270);
}
errors++;
}
}
}
else {
const err271 = {instancePath:instancePath+"/spec_loop/junit",schemaPath:"#/properties/spec_loop/properties/junit/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.spec_loop.properties.junit.type,parentSchema:schema31.properties.spec_loop.properties.junit,data:data178};
if(vErrors === null){
vErrors = [err271];
}
else {
vErrors.push(err271);
}
errors++;
}
}
if(data172.test_paths !== undefined){
let data180 = data172.test_paths;
if(Array.isArray(data180)){
const len29 = data180.length;
for(let i29=0; i29<len29; i29++){
let data181 = data180[i29];
if(typeof data181 === "string"){
if(func5(data181) < 1){
const err272 = {instancePath:instancePath+"/spec_loop/test_paths/" + i29,schemaPath:"#/properties/spec_loop/properties/test_paths/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.spec_loop.properties.test_paths.items,data:data181};
if(vErrors === null){
vErrors = [err272];
}
else {
vErrors.push(err272);
}
errors++;
}
}
else {
const err273 = {instancePath:instancePath+"/spec_loop/test_paths/" + i29,schemaPath:"#/properties/spec_loop/properties/test_paths/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.spec_loop.properties.test_paths.items.type,parentSchema:schema31.properties.spec_loop.properties.test_paths.items,data:data181};
if(vErrors === null){
vErrors = [err273];
}
else {
vErrors.push(err273);
}
errors++;
}
}
}
else {
const err274 = {instancePath:instancePath+"/spec_loop/test_paths",schemaPath:"#/properties/spec_loop/properties/test_paths/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.spec_loop.properties.test_paths.type,parentSchema:schema31.properties.spec_loop.properties.test_paths,data:data180};
if(vErrors === null){
vErrors = [err274];
}
else {
vErrors.push(err274);
}
errors++;
}
}
if(data172.paths !== undefined){
let data182 = data172.paths;
if(Array.isArray(data182)){
const len30 = data182.length;
for(let i30=0; i30<len30; i30++){
let data183 = data182[i30];
if(typeof data183 === "string"){
if(func5(data183) < 1){
const err275 = {instancePath:instancePath+"/spec_loop/paths/" + i30,schemaPath:"#/properties/spec_loop/properties/paths/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.spec_loop.properties.paths.items,data:data183};
if(vErrors === null){
vErrors = [err275];
}
else {
vErrors.push(err275);
}
errors++;
}
}
else {
const err276 = {instancePath:instancePath+"/spec_loop/paths/" + i30,schemaPath:"#/properties/spec_loop/properties/paths/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.spec_loop.properties.paths.items.type,parentSchema:schema31.properties.spec_loop.properties.paths.items,data:data183};
if(vErrors === null){
vErrors = [err276];
}
else {
vErrors.push(err276);
}
errors++;
}
}
}
else {
const err277 = {instancePath:instancePath+"/spec_loop/paths",schemaPath:"#/properties/spec_loop/properties/paths/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.spec_loop.properties.paths.type,parentSchema:schema31.properties.spec_loop.properties.paths,data:data182};
if(vErrors === null){
vErrors = [err277];
}
else {
vErrors.push(err277);
}
errors++;
}
}
if(data172.vague_words !== undefined){
let data184 = data172.vague_words;
if(Array.isArray(data184)){
const len31 = data184.length;
for(let i31=0; i31<len31; i31++){
let data185 = data184[i31];
if(typeof data185 === "string"){
if(func5(data185) < 1){
const err278 = {instancePath:instancePath+"/spec_loop/vague_words/" + i31,schemaPath:"#/properties/spec_loop/properties/vague_words/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.spec_loop.properties.vague_words.items,data:data185};
if(vErrors === null){
vErrors = [err278];
}
else {
vErrors.push(err278);
}
errors++;
}
}
else {
const err279 = {instancePath:instancePath+"/spec_loop/vague_words/" + i31,schemaPath:"#/properties/spec_loop/properties/vague_words/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.spec_loop.properties.vague_words.items.type,parentSchema:schema31.properties.spec_loop.properties.vague_words.items,data:data185};
if(vErrors === null){
vErrors = [err279];
}
else {
vErrors.push(err279);
}
errors++;
}
}
}
else {
const err280 = {instancePath:instancePath+"/spec_loop/vague_words",schemaPath:"#/properties/spec_loop/properties/vague_words/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.spec_loop.properties.vague_words.type,parentSchema:schema31.properties.spec_loop.properties.vague_words,data:data184};
if(vErrors === null){
vErrors = [err280];
}
else {
vErrors.push(err280);
}
errors++;
}
}
}
else {
const err281 = {instancePath:instancePath+"/spec_loop",schemaPath:"#/properties/spec_loop/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.spec_loop.type,parentSchema:schema31.properties.spec_loop,data:data172};
if(vErrors === null){
vErrors = [err281];
}
else {
vErrors.push(err281);
}
errors++;
}
}
if(data.progress !== undefined){
let data186 = data.progress;
if(data186 && typeof data186 == "object" && !Array.isArray(data186)){
for(const key41 in data186){
if(!((key41 === "verbosity") || (key41 === "by_source"))){
const err282 = {instancePath:instancePath+"/progress",schemaPath:"#/properties/progress/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key41},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.progress,data:data186};
if(vErrors === null){
vErrors = [err282];
}
else {
vErrors.push(err282);
}
errors++;
}
}
if(data186.verbosity !== undefined){
let data187 = data186.verbosity;
if(typeof data187 !== "string"){
const err283 = {instancePath:instancePath+"/progress/verbosity",schemaPath:"#/properties/progress/properties/verbosity/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.progress.properties.verbosity.type,parentSchema:schema31.properties.progress.properties.verbosity,data:data187};
if(vErrors === null){
vErrors = [err283];
}
else {
vErrors.push(err283);
}
errors++;
}
if(!(((data187 === "full") || (data187 === "tools")) || (data187 === "quiet"))){
const err284 = {instancePath:instancePath+"/progress/verbosity",schemaPath:"#/properties/progress/properties/verbosity/enum",keyword:"enum",params:{allowedValues: schema31.properties.progress.properties.verbosity.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.progress.properties.verbosity.enum,parentSchema:schema31.properties.progress.properties.verbosity,data:data187};
if(vErrors === null){
vErrors = [err284];
}
else {
vErrors.push(err284);
}
errors++;
}
}
if(data186.by_source !== undefined){
let data188 = data186.by_source;
if(data188 && typeof data188 == "object" && !Array.isArray(data188)){
for(const key42 in data188){
let data189 = data188[key42];
if(typeof data189 !== "string"){
const err285 = {instancePath:instancePath+"/progress/by_source/" + key42.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/progress/properties/by_source/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.progress.properties.by_source.additionalProperties.type,parentSchema:schema31.properties.progress.properties.by_source.additionalProperties,data:data189};
if(vErrors === null){
vErrors = [err285];
}
else {
vErrors.push(err285);
}
errors++;
}
if(!(((data189 === "full") || (data189 === "tools")) || (data189 === "quiet"))){
const err286 = {instancePath:instancePath+"/progress/by_source/" + key42.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/progress/properties/by_source/additionalProperties/enum",keyword:"enum",params:{allowedValues: schema31.properties.progress.properties.by_source.additionalProperties.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.progress.properties.by_source.additionalProperties.enum,parentSchema:schema31.properties.progress.properties.by_source.additionalProperties,data:data189};
if(vErrors === null){
vErrors = [err286];
}
else {
vErrors.push(err286);
}
errors++;
}
}
}
else {
const err287 = {instancePath:instancePath+"/progress/by_source",schemaPath:"#/properties/progress/properties/by_source/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.progress.properties.by_source.type,parentSchema:schema31.properties.progress.properties.by_source,data:data188};
if(vErrors === null){
vErrors = [err287];
}
else {
vErrors.push(err287);
}
errors++;
}
}
}
else {
const err288 = {instancePath:instancePath+"/progress",schemaPath:"#/properties/progress/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.progress.type,parentSchema:schema31.properties.progress,data:data186};
if(vErrors === null){
vErrors = [err288];
}
else {
vErrors.push(err288);
}
errors++;
}
}
}
else {
const err289 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err289];
}
else {
vErrors.push(err289);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
