// Generated from schemas/harness.schema.json by `npm run generate`.
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"HarnessFile","type":"object","additionalProperties":false,"properties":{"schema_version":{"type":"integer","enum":[1]},"base":{"type":"string","examples":["builtin:review"]},"agent":{"type":"string"},"role":{"type":"string","pattern":"^(?!.*--)[a-z][a-z0-9_-]*$","examples":["review"]},"description":{"type":"string"},"slug":{"type":"string"},"doc":{"type":"string"},"trigger":{"type":"string"},"entity_kinds":{"type":"object","additionalProperties":false,"properties":{"source":{"type":"string","enum":["work_item","change_proposal"],"default":"work_item"}}},"entity_filters":{"type":"object","additionalProperties":false,"properties":{"source":{"type":"object","additionalProperties":false,"properties":{"github":{"type":"string","examples":["is:open -label:hold"]},"gitlab":{"type":"string","examples":["is:open -label:hold"]}}}}},"human_min_role":{"type":"string","enum":["read","triage","write","maintain","admin"]},"schedule":{"type":"object","additionalProperties":false,"properties":{"every":{"type":"string","pattern":"^([0-9]{1,6}[smhd])+$","examples":["1h"]}}},"model":{"type":"string"},"effort":{"type":"string","enum":["off","minimal","low","medium","high","xhigh","max"]},"tools":{"type":"array","items":{"type":"string"},"minItems":1},"color":{"type":"string","pattern":"^#([0-9a-fA-F]{3}){1,2}$","examples":["#a78bfa"]},"prompt":{"type":"string"},"timeout_minutes":{"type":"number","minimum":0,"maximum":10080,"default":30},"readonly_repo":{"type":"boolean","default":false},"pre_script":{"type":"string"},"post_script":{"type":"string"},"effects":{"title":"AllowedEffects","type":"object","additionalProperties":false,"properties":{"comment":{"type":"boolean"},"labels":{"type":["boolean","object"],"additionalProperties":false,"properties":{"max":{"type":"integer","minimum":1,"maximum":20},"only":{"type":"array","minItems":1,"items":{"type":"string"}}}},"review":{"type":["boolean","object"],"additionalProperties":false,"properties":{"max":{"type":"integer","minimum":1,"maximum":50}}},"issues":{"type":["boolean","object"],"additionalProperties":false,"properties":{"max":{"type":"integer","minimum":1,"maximum":20},"labels":{"type":"array","items":{"type":"string"}}}},"pull_request":{"type":"boolean"},"handoff":{"type":"array","items":{"type":"string","pattern":"^[a-zA-Z0-9][a-zA-Z0-9_-]*$","examples":["code"]}}}},"setup":{"type":"array","items":{"type":"string"}},"verify":{"type":"array","items":{"type":["string","object"],"additionalProperties":false,"required":["run"],"properties":{"run":{"type":"string"},"paths":{"type":"array","items":{"type":"string"}}}}},"writes":{"type":"array","items":{"type":"string"}},"protected_files":{"type":"array","items":{"type":"string"}},"on_breach":{"enum":["refuse","revert"]},"registries":{"type":"array","items":{"type":"string"}},"skills":{"type":"array","items":{"type":["string","object"],"additionalProperties":{"type":"object","additionalProperties":{"type":["string","null"]}}}},"plugins":{"type":"array","items":{"type":["string","object"],"additionalProperties":false,"required":["path"],"properties":{"path":{"type":"string"},"env":{"type":"object","additionalProperties":{"type":"string"}},"pi":{"type":"object","additionalProperties":false,"properties":{"args":{"type":"array","items":{"type":"string"}}}}}}},"agent_input":{"type":"string"},"host_files":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["src","dest"],"properties":{"src":{"type":"string"},"dest":{"type":"string"},"expand":{"type":"boolean"},"optional":{"type":"boolean"},"allow_durable":{"type":"boolean"}}}},"env":{"type":"object","additionalProperties":false,"properties":{"runner":{"type":"object","additionalProperties":{"type":"string"}},"sandbox":{"type":"object","additionalProperties":{"type":"string"}}}},"runner_env":{"type":"object","additionalProperties":{"type":"string"}},"validation_loop":{"type":"object","additionalProperties":false,"properties":{"schema":{"type":"string"},"script":{"type":"string"},"max_iterations":{"type":"integer","minimum":0,"default":1},"feedback_mode":{"type":"string","enum":["none","append"]},"preflight_check":{"type":"string"}}},"image":{"type":"string"},"policy":{"type":"string"},"sandbox_timeout_seconds":{"type":"integer","minimum":30,"maximum":600},"providers":{"type":"array","items":{"type":"string"}},"openshell":{"type":"object","additionalProperties":false,"properties":{"profiles":{"type":"array","items":{"type":"string"}}}},"privilege_levels":{"type":"object","additionalProperties":false,"properties":{"pre_script":{"type":"string","examples":["read"]},"runtime":{"type":"string","examples":["read"]},"post_script":{"type":"string","examples":["read"]},"default":{"type":"string","examples":["read"]}}},"security":{"type":"object","additionalProperties":false,"properties":{"enabled":{"type":"boolean"},"fail_mode":{"type":"string","enum":["closed","open"]},"host_scanners":{"type":"object","additionalProperties":false,"properties":{"unicode_normalizer":{"type":"boolean"},"context_injection":{"type":"boolean"},"ssrf_validator":{"type":"boolean"},"secret_redactor":{"type":"boolean"},"llm_guard":{"type":"object","additionalProperties":false,"properties":{"enabled":{"type":"boolean"},"threshold":{"type":"number","minimum":0,"maximum":1},"match_type":{"type":"string","enum":["sentence","full"]}}}}},"sandbox_hooks":{"type":"object","additionalProperties":false,"properties":{"tirith":{"type":"object","additionalProperties":false,"properties":{"enabled":{"type":"boolean"},"fail_on":{"type":"string","enum":["critical","high","medium"]}}},"ssrf_pretool":{"type":"boolean"},"canary_pretool":{"type":"boolean"},"canary_posttool":{"type":"boolean"},"tool_allowlist_pretool":{"type":"object","additionalProperties":false,"properties":{"enabled":{"type":"boolean"}}},"context_suppress_posttool":{"type":"boolean"},"unicode_posttool":{"type":"boolean"},"secret_redact_posttool":{"type":"boolean"}}},"escalation":{"type":"object","additionalProperties":false,"properties":{"on_critical":{"type":"string","enum":["halt","review"]},"review_label":{"type":"string"}}},"trace":{"type":"object","additionalProperties":false,"properties":{"enabled":{"type":"boolean"}}}}},"input_source":{"type":"string","enum":["maintainer","external"]},"allow_forge_write":{"type":"boolean"},"allow_ci_variable_credential":{"type":"boolean"},"allowed_remote_resources":{"type":"array","items":{"type":"string"}},"allow_runtime_fetch":{"type":"boolean"},"max_runtime_fetches":{"type":"integer","minimum":1,"maximum":1000},"api_servers":{"type":"array","items":{"type":"object","additionalProperties":false,"properties":{"name":{"type":"string"},"script":{"type":"string"},"port":{"type":"integer"},"env":{"type":"object","additionalProperties":{"type":"string"}}}}},"overlays":{"type":"array","maxItems":100,"items":{"type":"object","additionalProperties":false,"$comment":"Only `policy`, `pre_script`, `post_script`, `skills`, `providers`, `openshell`, `host_files`, `env`, `validation_loop` can be conditional: move it to the top level, or remove it.","required":["when"],"properties":{"when":{"type":"string"},"policy":{"$ref":"#/properties/policy"},"pre_script":{"$ref":"#/properties/pre_script"},"post_script":{"$ref":"#/properties/post_script"},"skills":{"$ref":"#/properties/skills"},"providers":{"$ref":"#/properties/providers"},"openshell":{"$ref":"#/properties/openshell"},"host_files":{"$ref":"#/properties/host_files"},"env":{"$ref":"#/properties/env"},"runner_env":{"$ref":"#/properties/runner_env"},"validation_loop":{"$ref":"#/properties/validation_loop"}}}},"forge":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"$comment":"Only `policy`, `pre_script`, `post_script`, `skills`, `providers`, `openshell`, `host_files`, `env`, `validation_loop` can be conditional: move it to the top level, or remove it.","properties":{"policy":{"$ref":"#/properties/policy"},"pre_script":{"$ref":"#/properties/pre_script"},"post_script":{"$ref":"#/properties/post_script"},"skills":{"$ref":"#/properties/skills"},"providers":{"$ref":"#/properties/providers"},"openshell":{"$ref":"#/properties/openshell"},"host_files":{"$ref":"#/properties/host_files"},"env":{"$ref":"#/properties/env"},"runner_env":{"$ref":"#/properties/runner_env"},"validation_loop":{"$ref":"#/properties/validation_loop"}}}}}};
const schema32 = {"type":"string"};
const schema33 = {"type":"string"};
const schema34 = {"type":"string"};
const schema35 = {"type":"array","items":{"type":["string","object"],"additionalProperties":{"type":"object","additionalProperties":{"type":["string","null"]}}}};
const schema36 = {"type":"array","items":{"type":"string"}};
const schema37 = {"type":"object","additionalProperties":false,"properties":{"profiles":{"type":"array","items":{"type":"string"}}}};
const schema38 = {"type":"array","items":{"type":"object","additionalProperties":false,"required":["src","dest"],"properties":{"src":{"type":"string"},"dest":{"type":"string"},"expand":{"type":"boolean"},"optional":{"type":"boolean"},"allow_durable":{"type":"boolean"}}}};
const schema39 = {"type":"object","additionalProperties":false,"properties":{"runner":{"type":"object","additionalProperties":{"type":"string"}},"sandbox":{"type":"object","additionalProperties":{"type":"string"}}}};
const schema40 = {"type":"object","additionalProperties":{"type":"string"}};
const schema41 = {"type":"object","additionalProperties":false,"properties":{"schema":{"type":"string"},"script":{"type":"string"},"max_iterations":{"type":"integer","minimum":0,"default":1},"feedback_mode":{"type":"string","enum":["none","append"]},"preflight_check":{"type":"string"}}};
const func1 = Object.prototype.hasOwnProperty;
const pattern4 = new RegExp("^(?!.*--)[a-z][a-z0-9_-]*$", "u");
const pattern5 = new RegExp("^([0-9]{1,6}[smhd])+$", "u");
const pattern6 = new RegExp("^#([0-9a-fA-F]{3}){1,2}$", "u");
const pattern7 = new RegExp("^[a-zA-Z0-9][a-zA-Z0-9_-]*$", "u");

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
if(data.schema_version !== undefined){
let data0 = data.schema_version;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
const err1 = {instancePath:instancePath+"/schema_version",schemaPath:"#/properties/schema_version/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.schema_version.type,parentSchema:schema31.properties.schema_version,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!(data0 === 1)){
const err2 = {instancePath:instancePath+"/schema_version",schemaPath:"#/properties/schema_version/enum",keyword:"enum",params:{allowedValues: schema31.properties.schema_version.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.schema_version.enum,parentSchema:schema31.properties.schema_version,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.base !== undefined){
let data1 = data.base;
if(typeof data1 !== "string"){
const err3 = {instancePath:instancePath+"/base",schemaPath:"#/properties/base/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.base.type,parentSchema:schema31.properties.base,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.agent !== undefined){
let data2 = data.agent;
if(typeof data2 !== "string"){
const err4 = {instancePath:instancePath+"/agent",schemaPath:"#/properties/agent/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.agent.type,parentSchema:schema31.properties.agent,data:data2};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.role !== undefined){
let data3 = data.role;
if(typeof data3 === "string"){
if(!pattern4.test(data3)){
const err5 = {instancePath:instancePath+"/role",schemaPath:"#/properties/role/pattern",keyword:"pattern",params:{pattern: "^(?!.*--)[a-z][a-z0-9_-]*$"},message:"must match pattern \""+"^(?!.*--)[a-z][a-z0-9_-]*$"+"\"",schema:"^(?!.*--)[a-z][a-z0-9_-]*$",parentSchema:schema31.properties.role,data:data3};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
else {
const err6 = {instancePath:instancePath+"/role",schemaPath:"#/properties/role/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.role.type,parentSchema:schema31.properties.role,data:data3};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.description !== undefined){
let data4 = data.description;
if(typeof data4 !== "string"){
const err7 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.description.type,parentSchema:schema31.properties.description,data:data4};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.slug !== undefined){
let data5 = data.slug;
if(typeof data5 !== "string"){
const err8 = {instancePath:instancePath+"/slug",schemaPath:"#/properties/slug/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.slug.type,parentSchema:schema31.properties.slug,data:data5};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.doc !== undefined){
let data6 = data.doc;
if(typeof data6 !== "string"){
const err9 = {instancePath:instancePath+"/doc",schemaPath:"#/properties/doc/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.doc.type,parentSchema:schema31.properties.doc,data:data6};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.trigger !== undefined){
let data7 = data.trigger;
if(typeof data7 !== "string"){
const err10 = {instancePath:instancePath+"/trigger",schemaPath:"#/properties/trigger/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.trigger.type,parentSchema:schema31.properties.trigger,data:data7};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.entity_kinds !== undefined){
let data8 = data.entity_kinds;
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
for(const key1 in data8){
if(!(key1 === "source")){
const err11 = {instancePath:instancePath+"/entity_kinds",schemaPath:"#/properties/entity_kinds/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.entity_kinds,data:data8};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data8.source !== undefined){
let data9 = data8.source;
if(typeof data9 !== "string"){
const err12 = {instancePath:instancePath+"/entity_kinds/source",schemaPath:"#/properties/entity_kinds/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.entity_kinds.properties.source.type,parentSchema:schema31.properties.entity_kinds.properties.source,data:data9};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(!((data9 === "work_item") || (data9 === "change_proposal"))){
const err13 = {instancePath:instancePath+"/entity_kinds/source",schemaPath:"#/properties/entity_kinds/properties/source/enum",keyword:"enum",params:{allowedValues: schema31.properties.entity_kinds.properties.source.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.entity_kinds.properties.source.enum,parentSchema:schema31.properties.entity_kinds.properties.source,data:data9};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
}
else {
const err14 = {instancePath:instancePath+"/entity_kinds",schemaPath:"#/properties/entity_kinds/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.entity_kinds.type,parentSchema:schema31.properties.entity_kinds,data:data8};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data.entity_filters !== undefined){
let data10 = data.entity_filters;
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
for(const key2 in data10){
if(!(key2 === "source")){
const err15 = {instancePath:instancePath+"/entity_filters",schemaPath:"#/properties/entity_filters/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.entity_filters,data:data10};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data10.source !== undefined){
let data11 = data10.source;
if(data11 && typeof data11 == "object" && !Array.isArray(data11)){
for(const key3 in data11){
if(!((key3 === "github") || (key3 === "gitlab"))){
const err16 = {instancePath:instancePath+"/entity_filters/source",schemaPath:"#/properties/entity_filters/properties/source/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.entity_filters.properties.source,data:data11};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data11.github !== undefined){
let data12 = data11.github;
if(typeof data12 !== "string"){
const err17 = {instancePath:instancePath+"/entity_filters/source/github",schemaPath:"#/properties/entity_filters/properties/source/properties/github/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.entity_filters.properties.source.properties.github.type,parentSchema:schema31.properties.entity_filters.properties.source.properties.github,data:data12};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data11.gitlab !== undefined){
let data13 = data11.gitlab;
if(typeof data13 !== "string"){
const err18 = {instancePath:instancePath+"/entity_filters/source/gitlab",schemaPath:"#/properties/entity_filters/properties/source/properties/gitlab/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.entity_filters.properties.source.properties.gitlab.type,parentSchema:schema31.properties.entity_filters.properties.source.properties.gitlab,data:data13};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
}
else {
const err19 = {instancePath:instancePath+"/entity_filters/source",schemaPath:"#/properties/entity_filters/properties/source/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.entity_filters.properties.source.type,parentSchema:schema31.properties.entity_filters.properties.source,data:data11};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
}
else {
const err20 = {instancePath:instancePath+"/entity_filters",schemaPath:"#/properties/entity_filters/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.entity_filters.type,parentSchema:schema31.properties.entity_filters,data:data10};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data.human_min_role !== undefined){
let data14 = data.human_min_role;
if(typeof data14 !== "string"){
const err21 = {instancePath:instancePath+"/human_min_role",schemaPath:"#/properties/human_min_role/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.human_min_role.type,parentSchema:schema31.properties.human_min_role,data:data14};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if(!(((((data14 === "read") || (data14 === "triage")) || (data14 === "write")) || (data14 === "maintain")) || (data14 === "admin"))){
const err22 = {instancePath:instancePath+"/human_min_role",schemaPath:"#/properties/human_min_role/enum",keyword:"enum",params:{allowedValues: schema31.properties.human_min_role.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.human_min_role.enum,parentSchema:schema31.properties.human_min_role,data:data14};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data.schedule !== undefined){
let data15 = data.schedule;
if(data15 && typeof data15 == "object" && !Array.isArray(data15)){
for(const key4 in data15){
if(!(key4 === "every")){
const err23 = {instancePath:instancePath+"/schedule",schemaPath:"#/properties/schedule/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.schedule,data:data15};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data15.every !== undefined){
let data16 = data15.every;
if(typeof data16 === "string"){
if(!pattern5.test(data16)){
const err24 = {instancePath:instancePath+"/schedule/every",schemaPath:"#/properties/schedule/properties/every/pattern",keyword:"pattern",params:{pattern: "^([0-9]{1,6}[smhd])+$"},message:"must match pattern \""+"^([0-9]{1,6}[smhd])+$"+"\"",schema:"^([0-9]{1,6}[smhd])+$",parentSchema:schema31.properties.schedule.properties.every,data:data16};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
else {
const err25 = {instancePath:instancePath+"/schedule/every",schemaPath:"#/properties/schedule/properties/every/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.schedule.properties.every.type,parentSchema:schema31.properties.schedule.properties.every,data:data16};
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
const err26 = {instancePath:instancePath+"/schedule",schemaPath:"#/properties/schedule/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.schedule.type,parentSchema:schema31.properties.schedule,data:data15};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data.model !== undefined){
let data17 = data.model;
if(typeof data17 !== "string"){
const err27 = {instancePath:instancePath+"/model",schemaPath:"#/properties/model/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.model.type,parentSchema:schema31.properties.model,data:data17};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data.effort !== undefined){
let data18 = data.effort;
if(typeof data18 !== "string"){
const err28 = {instancePath:instancePath+"/effort",schemaPath:"#/properties/effort/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.effort.type,parentSchema:schema31.properties.effort,data:data18};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
if(!(((((((data18 === "off") || (data18 === "minimal")) || (data18 === "low")) || (data18 === "medium")) || (data18 === "high")) || (data18 === "xhigh")) || (data18 === "max"))){
const err29 = {instancePath:instancePath+"/effort",schemaPath:"#/properties/effort/enum",keyword:"enum",params:{allowedValues: schema31.properties.effort.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.effort.enum,parentSchema:schema31.properties.effort,data:data18};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
if(data.tools !== undefined){
let data19 = data.tools;
if(Array.isArray(data19)){
if(data19.length < 1){
const err30 = {instancePath:instancePath+"/tools",schemaPath:"#/properties/tools/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema31.properties.tools,data:data19};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
const len0 = data19.length;
for(let i0=0; i0<len0; i0++){
let data20 = data19[i0];
if(typeof data20 !== "string"){
const err31 = {instancePath:instancePath+"/tools/" + i0,schemaPath:"#/properties/tools/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.tools.items.type,parentSchema:schema31.properties.tools.items,data:data20};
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
const err32 = {instancePath:instancePath+"/tools",schemaPath:"#/properties/tools/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.tools.type,parentSchema:schema31.properties.tools,data:data19};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
if(data.color !== undefined){
let data21 = data.color;
if(typeof data21 === "string"){
if(!pattern6.test(data21)){
const err33 = {instancePath:instancePath+"/color",schemaPath:"#/properties/color/pattern",keyword:"pattern",params:{pattern: "^#([0-9a-fA-F]{3}){1,2}$"},message:"must match pattern \""+"^#([0-9a-fA-F]{3}){1,2}$"+"\"",schema:"^#([0-9a-fA-F]{3}){1,2}$",parentSchema:schema31.properties.color,data:data21};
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
const err34 = {instancePath:instancePath+"/color",schemaPath:"#/properties/color/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.color.type,parentSchema:schema31.properties.color,data:data21};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
if(data.prompt !== undefined){
let data22 = data.prompt;
if(typeof data22 !== "string"){
const err35 = {instancePath:instancePath+"/prompt",schemaPath:"#/properties/prompt/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.prompt.type,parentSchema:schema31.properties.prompt,data:data22};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
if(data.timeout_minutes !== undefined){
let data23 = data.timeout_minutes;
if((typeof data23 == "number") && (isFinite(data23))){
if(data23 > 10080 || isNaN(data23)){
const err36 = {instancePath:instancePath+"/timeout_minutes",schemaPath:"#/properties/timeout_minutes/maximum",keyword:"maximum",params:{comparison: "<=", limit: 10080},message:"must be <= 10080",schema:10080,parentSchema:schema31.properties.timeout_minutes,data:data23};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
if(data23 < 0 || isNaN(data23)){
const err37 = {instancePath:instancePath+"/timeout_minutes",schemaPath:"#/properties/timeout_minutes/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.timeout_minutes,data:data23};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
else {
const err38 = {instancePath:instancePath+"/timeout_minutes",schemaPath:"#/properties/timeout_minutes/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.timeout_minutes.type,parentSchema:schema31.properties.timeout_minutes,data:data23};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
if(data.readonly_repo !== undefined){
let data24 = data.readonly_repo;
if(typeof data24 !== "boolean"){
const err39 = {instancePath:instancePath+"/readonly_repo",schemaPath:"#/properties/readonly_repo/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.readonly_repo.type,parentSchema:schema31.properties.readonly_repo,data:data24};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
if(data.pre_script !== undefined){
let data25 = data.pre_script;
if(typeof data25 !== "string"){
const err40 = {instancePath:instancePath+"/pre_script",schemaPath:"#/properties/pre_script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.pre_script.type,parentSchema:schema31.properties.pre_script,data:data25};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
if(data.post_script !== undefined){
let data26 = data.post_script;
if(typeof data26 !== "string"){
const err41 = {instancePath:instancePath+"/post_script",schemaPath:"#/properties/post_script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.post_script.type,parentSchema:schema31.properties.post_script,data:data26};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
if(data.effects !== undefined){
let data27 = data.effects;
if(data27 && typeof data27 == "object" && !Array.isArray(data27)){
for(const key5 in data27){
if(!((((((key5 === "comment") || (key5 === "labels")) || (key5 === "review")) || (key5 === "issues")) || (key5 === "pull_request")) || (key5 === "handoff"))){
const err42 = {instancePath:instancePath+"/effects",schemaPath:"#/properties/effects/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.effects,data:data27};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
if(data27.comment !== undefined){
let data28 = data27.comment;
if(typeof data28 !== "boolean"){
const err43 = {instancePath:instancePath+"/effects/comment",schemaPath:"#/properties/effects/properties/comment/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.effects.properties.comment.type,parentSchema:schema31.properties.effects.properties.comment,data:data28};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
if(data27.labels !== undefined){
let data29 = data27.labels;
if((typeof data29 !== "boolean") && (!(data29 && typeof data29 == "object" && !Array.isArray(data29)))){
const err44 = {instancePath:instancePath+"/effects/labels",schemaPath:"#/properties/effects/properties/labels/type",keyword:"type",params:{type: schema31.properties.effects.properties.labels.type},message:"must be boolean,object",schema:schema31.properties.effects.properties.labels.type,parentSchema:schema31.properties.effects.properties.labels,data:data29};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
if(data29 && typeof data29 == "object" && !Array.isArray(data29)){
for(const key6 in data29){
if(!((key6 === "max") || (key6 === "only"))){
const err45 = {instancePath:instancePath+"/effects/labels",schemaPath:"#/properties/effects/properties/labels/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.effects.properties.labels,data:data29};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
}
if(data29.max !== undefined){
let data30 = data29.max;
if(!(((typeof data30 == "number") && (!(data30 % 1) && !isNaN(data30))) && (isFinite(data30)))){
const err46 = {instancePath:instancePath+"/effects/labels/max",schemaPath:"#/properties/effects/properties/labels/properties/max/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.effects.properties.labels.properties.max.type,parentSchema:schema31.properties.effects.properties.labels.properties.max,data:data30};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
if((typeof data30 == "number") && (isFinite(data30))){
if(data30 > 20 || isNaN(data30)){
const err47 = {instancePath:instancePath+"/effects/labels/max",schemaPath:"#/properties/effects/properties/labels/properties/max/maximum",keyword:"maximum",params:{comparison: "<=", limit: 20},message:"must be <= 20",schema:20,parentSchema:schema31.properties.effects.properties.labels.properties.max,data:data30};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
if(data30 < 1 || isNaN(data30)){
const err48 = {instancePath:instancePath+"/effects/labels/max",schemaPath:"#/properties/effects/properties/labels/properties/max/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema31.properties.effects.properties.labels.properties.max,data:data30};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
}
}
if(data29.only !== undefined){
let data31 = data29.only;
if(Array.isArray(data31)){
if(data31.length < 1){
const err49 = {instancePath:instancePath+"/effects/labels/only",schemaPath:"#/properties/effects/properties/labels/properties/only/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema31.properties.effects.properties.labels.properties.only,data:data31};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
const len1 = data31.length;
for(let i1=0; i1<len1; i1++){
let data32 = data31[i1];
if(typeof data32 !== "string"){
const err50 = {instancePath:instancePath+"/effects/labels/only/" + i1,schemaPath:"#/properties/effects/properties/labels/properties/only/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.effects.properties.labels.properties.only.items.type,parentSchema:schema31.properties.effects.properties.labels.properties.only.items,data:data32};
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
const err51 = {instancePath:instancePath+"/effects/labels/only",schemaPath:"#/properties/effects/properties/labels/properties/only/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.effects.properties.labels.properties.only.type,parentSchema:schema31.properties.effects.properties.labels.properties.only,data:data31};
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
}
if(data27.review !== undefined){
let data33 = data27.review;
if((typeof data33 !== "boolean") && (!(data33 && typeof data33 == "object" && !Array.isArray(data33)))){
const err52 = {instancePath:instancePath+"/effects/review",schemaPath:"#/properties/effects/properties/review/type",keyword:"type",params:{type: schema31.properties.effects.properties.review.type},message:"must be boolean,object",schema:schema31.properties.effects.properties.review.type,parentSchema:schema31.properties.effects.properties.review,data:data33};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
if(data33 && typeof data33 == "object" && !Array.isArray(data33)){
for(const key7 in data33){
if(!(key7 === "max")){
const err53 = {instancePath:instancePath+"/effects/review",schemaPath:"#/properties/effects/properties/review/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.effects.properties.review,data:data33};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
}
if(data33.max !== undefined){
let data34 = data33.max;
if(!(((typeof data34 == "number") && (!(data34 % 1) && !isNaN(data34))) && (isFinite(data34)))){
const err54 = {instancePath:instancePath+"/effects/review/max",schemaPath:"#/properties/effects/properties/review/properties/max/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.effects.properties.review.properties.max.type,parentSchema:schema31.properties.effects.properties.review.properties.max,data:data34};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
if((typeof data34 == "number") && (isFinite(data34))){
if(data34 > 50 || isNaN(data34)){
const err55 = {instancePath:instancePath+"/effects/review/max",schemaPath:"#/properties/effects/properties/review/properties/max/maximum",keyword:"maximum",params:{comparison: "<=", limit: 50},message:"must be <= 50",schema:50,parentSchema:schema31.properties.effects.properties.review.properties.max,data:data34};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
if(data34 < 1 || isNaN(data34)){
const err56 = {instancePath:instancePath+"/effects/review/max",schemaPath:"#/properties/effects/properties/review/properties/max/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema31.properties.effects.properties.review.properties.max,data:data34};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
}
}
}
}
if(data27.issues !== undefined){
let data35 = data27.issues;
if((typeof data35 !== "boolean") && (!(data35 && typeof data35 == "object" && !Array.isArray(data35)))){
const err57 = {instancePath:instancePath+"/effects/issues",schemaPath:"#/properties/effects/properties/issues/type",keyword:"type",params:{type: schema31.properties.effects.properties.issues.type},message:"must be boolean,object",schema:schema31.properties.effects.properties.issues.type,parentSchema:schema31.properties.effects.properties.issues,data:data35};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
if(data35 && typeof data35 == "object" && !Array.isArray(data35)){
for(const key8 in data35){
if(!((key8 === "max") || (key8 === "labels"))){
const err58 = {instancePath:instancePath+"/effects/issues",schemaPath:"#/properties/effects/properties/issues/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key8},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.effects.properties.issues,data:data35};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
}
if(data35.max !== undefined){
let data36 = data35.max;
if(!(((typeof data36 == "number") && (!(data36 % 1) && !isNaN(data36))) && (isFinite(data36)))){
const err59 = {instancePath:instancePath+"/effects/issues/max",schemaPath:"#/properties/effects/properties/issues/properties/max/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.effects.properties.issues.properties.max.type,parentSchema:schema31.properties.effects.properties.issues.properties.max,data:data36};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
if((typeof data36 == "number") && (isFinite(data36))){
if(data36 > 20 || isNaN(data36)){
const err60 = {instancePath:instancePath+"/effects/issues/max",schemaPath:"#/properties/effects/properties/issues/properties/max/maximum",keyword:"maximum",params:{comparison: "<=", limit: 20},message:"must be <= 20",schema:20,parentSchema:schema31.properties.effects.properties.issues.properties.max,data:data36};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
if(data36 < 1 || isNaN(data36)){
const err61 = {instancePath:instancePath+"/effects/issues/max",schemaPath:"#/properties/effects/properties/issues/properties/max/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema31.properties.effects.properties.issues.properties.max,data:data36};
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
if(data35.labels !== undefined){
let data37 = data35.labels;
if(Array.isArray(data37)){
const len2 = data37.length;
for(let i2=0; i2<len2; i2++){
let data38 = data37[i2];
if(typeof data38 !== "string"){
const err62 = {instancePath:instancePath+"/effects/issues/labels/" + i2,schemaPath:"#/properties/effects/properties/issues/properties/labels/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.effects.properties.issues.properties.labels.items.type,parentSchema:schema31.properties.effects.properties.issues.properties.labels.items,data:data38};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
}
}
else {
const err63 = {instancePath:instancePath+"/effects/issues/labels",schemaPath:"#/properties/effects/properties/issues/properties/labels/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.effects.properties.issues.properties.labels.type,parentSchema:schema31.properties.effects.properties.issues.properties.labels,data:data37};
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
}
if(data27.pull_request !== undefined){
let data39 = data27.pull_request;
if(typeof data39 !== "boolean"){
const err64 = {instancePath:instancePath+"/effects/pull_request",schemaPath:"#/properties/effects/properties/pull_request/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.effects.properties.pull_request.type,parentSchema:schema31.properties.effects.properties.pull_request,data:data39};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
}
if(data27.handoff !== undefined){
let data40 = data27.handoff;
if(Array.isArray(data40)){
const len3 = data40.length;
for(let i3=0; i3<len3; i3++){
let data41 = data40[i3];
if(typeof data41 === "string"){
if(!pattern7.test(data41)){
const err65 = {instancePath:instancePath+"/effects/handoff/" + i3,schemaPath:"#/properties/effects/properties/handoff/items/pattern",keyword:"pattern",params:{pattern: "^[a-zA-Z0-9][a-zA-Z0-9_-]*$"},message:"must match pattern \""+"^[a-zA-Z0-9][a-zA-Z0-9_-]*$"+"\"",schema:"^[a-zA-Z0-9][a-zA-Z0-9_-]*$",parentSchema:schema31.properties.effects.properties.handoff.items,data:data41};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
}
else {
const err66 = {instancePath:instancePath+"/effects/handoff/" + i3,schemaPath:"#/properties/effects/properties/handoff/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.effects.properties.handoff.items.type,parentSchema:schema31.properties.effects.properties.handoff.items,data:data41};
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
const err67 = {instancePath:instancePath+"/effects/handoff",schemaPath:"#/properties/effects/properties/handoff/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.effects.properties.handoff.type,parentSchema:schema31.properties.effects.properties.handoff,data:data40};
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
const err68 = {instancePath:instancePath+"/effects",schemaPath:"#/properties/effects/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.effects.type,parentSchema:schema31.properties.effects,data:data27};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
}
if(data.setup !== undefined){
let data42 = data.setup;
if(Array.isArray(data42)){
const len4 = data42.length;
for(let i4=0; i4<len4; i4++){
let data43 = data42[i4];
if(typeof data43 !== "string"){
const err69 = {instancePath:instancePath+"/setup/" + i4,schemaPath:"#/properties/setup/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.setup.items.type,parentSchema:schema31.properties.setup.items,data:data43};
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
const err70 = {instancePath:instancePath+"/setup",schemaPath:"#/properties/setup/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.setup.type,parentSchema:schema31.properties.setup,data:data42};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
}
if(data.verify !== undefined){
let data44 = data.verify;
if(Array.isArray(data44)){
const len5 = data44.length;
for(let i5=0; i5<len5; i5++){
let data45 = data44[i5];
if((typeof data45 !== "string") && (!(data45 && typeof data45 == "object" && !Array.isArray(data45)))){
const err71 = {instancePath:instancePath+"/verify/" + i5,schemaPath:"#/properties/verify/items/type",keyword:"type",params:{type: schema31.properties.verify.items.type},message:"must be string,object",schema:schema31.properties.verify.items.type,parentSchema:schema31.properties.verify.items,data:data45};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
if(data45 && typeof data45 == "object" && !Array.isArray(data45)){
if(data45.run === undefined){
const err72 = {instancePath:instancePath+"/verify/" + i5,schemaPath:"#/properties/verify/items/required",keyword:"required",params:{missingProperty: "run"},message:"must have required property '"+"run"+"'",schema:schema31.properties.verify.items.required,parentSchema:schema31.properties.verify.items,data:data45};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
for(const key9 in data45){
if(!((key9 === "run") || (key9 === "paths"))){
const err73 = {instancePath:instancePath+"/verify/" + i5,schemaPath:"#/properties/verify/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key9},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.verify.items,data:data45};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
}
if(data45.run !== undefined){
let data46 = data45.run;
if(typeof data46 !== "string"){
const err74 = {instancePath:instancePath+"/verify/" + i5+"/run",schemaPath:"#/properties/verify/items/properties/run/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.verify.items.properties.run.type,parentSchema:schema31.properties.verify.items.properties.run,data:data46};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
}
if(data45.paths !== undefined){
let data47 = data45.paths;
if(Array.isArray(data47)){
const len6 = data47.length;
for(let i6=0; i6<len6; i6++){
let data48 = data47[i6];
if(typeof data48 !== "string"){
const err75 = {instancePath:instancePath+"/verify/" + i5+"/paths/" + i6,schemaPath:"#/properties/verify/items/properties/paths/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.verify.items.properties.paths.items.type,parentSchema:schema31.properties.verify.items.properties.paths.items,data:data48};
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
const err76 = {instancePath:instancePath+"/verify/" + i5+"/paths",schemaPath:"#/properties/verify/items/properties/paths/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.verify.items.properties.paths.type,parentSchema:schema31.properties.verify.items.properties.paths,data:data47};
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
}
}
else {
const err77 = {instancePath:instancePath+"/verify",schemaPath:"#/properties/verify/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.verify.type,parentSchema:schema31.properties.verify,data:data44};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
}
if(data.writes !== undefined){
let data49 = data.writes;
if(Array.isArray(data49)){
const len7 = data49.length;
for(let i7=0; i7<len7; i7++){
let data50 = data49[i7];
if(typeof data50 !== "string"){
const err78 = {instancePath:instancePath+"/writes/" + i7,schemaPath:"#/properties/writes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.writes.items.type,parentSchema:schema31.properties.writes.items,data:data50};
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
else {
const err79 = {instancePath:instancePath+"/writes",schemaPath:"#/properties/writes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.writes.type,parentSchema:schema31.properties.writes,data:data49};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
}
if(data.protected_files !== undefined){
let data51 = data.protected_files;
if(Array.isArray(data51)){
const len8 = data51.length;
for(let i8=0; i8<len8; i8++){
let data52 = data51[i8];
if(typeof data52 !== "string"){
const err80 = {instancePath:instancePath+"/protected_files/" + i8,schemaPath:"#/properties/protected_files/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.protected_files.items.type,parentSchema:schema31.properties.protected_files.items,data:data52};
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
const err81 = {instancePath:instancePath+"/protected_files",schemaPath:"#/properties/protected_files/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.protected_files.type,parentSchema:schema31.properties.protected_files,data:data51};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
}
if(data.on_breach !== undefined){
let data53 = data.on_breach;
if(!((data53 === "refuse") || (data53 === "revert"))){
const err82 = {instancePath:instancePath+"/on_breach",schemaPath:"#/properties/on_breach/enum",keyword:"enum",params:{allowedValues: schema31.properties.on_breach.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.on_breach.enum,parentSchema:schema31.properties.on_breach,data:data53};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
}
if(data.registries !== undefined){
let data54 = data.registries;
if(Array.isArray(data54)){
const len9 = data54.length;
for(let i9=0; i9<len9; i9++){
let data55 = data54[i9];
if(typeof data55 !== "string"){
const err83 = {instancePath:instancePath+"/registries/" + i9,schemaPath:"#/properties/registries/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.registries.items.type,parentSchema:schema31.properties.registries.items,data:data55};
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
const err84 = {instancePath:instancePath+"/registries",schemaPath:"#/properties/registries/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.registries.type,parentSchema:schema31.properties.registries,data:data54};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
}
if(data.skills !== undefined){
let data56 = data.skills;
if(Array.isArray(data56)){
const len10 = data56.length;
for(let i10=0; i10<len10; i10++){
let data57 = data56[i10];
if((typeof data57 !== "string") && (!(data57 && typeof data57 == "object" && !Array.isArray(data57)))){
const err85 = {instancePath:instancePath+"/skills/" + i10,schemaPath:"#/properties/skills/items/type",keyword:"type",params:{type: schema31.properties.skills.items.type},message:"must be string,object",schema:schema31.properties.skills.items.type,parentSchema:schema31.properties.skills.items,data:data57};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
if(data57 && typeof data57 == "object" && !Array.isArray(data57)){
for(const key10 in data57){
let data58 = data57[key10];
if(data58 && typeof data58 == "object" && !Array.isArray(data58)){
for(const key11 in data58){
let data59 = data58[key11];
if((typeof data59 !== "string") && (data59 !== null)){
const err86 = {instancePath:instancePath+"/skills/" + i10+"/" + key10.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + key11.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/skills/items/additionalProperties/additionalProperties/type",keyword:"type",params:{type: schema31.properties.skills.items.additionalProperties.additionalProperties.type},message:"must be string,null",schema:schema31.properties.skills.items.additionalProperties.additionalProperties.type,parentSchema:schema31.properties.skills.items.additionalProperties.additionalProperties,data:data59};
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
const err87 = {instancePath:instancePath+"/skills/" + i10+"/" + key10.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/skills/items/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.skills.items.additionalProperties.type,parentSchema:schema31.properties.skills.items.additionalProperties,data:data58};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
}
}
}
}
else {
const err88 = {instancePath:instancePath+"/skills",schemaPath:"#/properties/skills/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.skills.type,parentSchema:schema31.properties.skills,data:data56};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
}
if(data.plugins !== undefined){
let data60 = data.plugins;
if(Array.isArray(data60)){
const len11 = data60.length;
for(let i11=0; i11<len11; i11++){
let data61 = data60[i11];
if((typeof data61 !== "string") && (!(data61 && typeof data61 == "object" && !Array.isArray(data61)))){
const err89 = {instancePath:instancePath+"/plugins/" + i11,schemaPath:"#/properties/plugins/items/type",keyword:"type",params:{type: schema31.properties.plugins.items.type},message:"must be string,object",schema:schema31.properties.plugins.items.type,parentSchema:schema31.properties.plugins.items,data:data61};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
if(data61 && typeof data61 == "object" && !Array.isArray(data61)){
if(data61.path === undefined){
const err90 = {instancePath:instancePath+"/plugins/" + i11,schemaPath:"#/properties/plugins/items/required",keyword:"required",params:{missingProperty: "path"},message:"must have required property '"+"path"+"'",schema:schema31.properties.plugins.items.required,parentSchema:schema31.properties.plugins.items,data:data61};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
for(const key12 in data61){
if(!(((key12 === "path") || (key12 === "env")) || (key12 === "pi"))){
const err91 = {instancePath:instancePath+"/plugins/" + i11,schemaPath:"#/properties/plugins/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key12},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.plugins.items,data:data61};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
}
if(data61.path !== undefined){
let data62 = data61.path;
if(typeof data62 !== "string"){
const err92 = {instancePath:instancePath+"/plugins/" + i11+"/path",schemaPath:"#/properties/plugins/items/properties/path/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.plugins.items.properties.path.type,parentSchema:schema31.properties.plugins.items.properties.path,data:data62};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
}
if(data61.env !== undefined){
let data63 = data61.env;
if(data63 && typeof data63 == "object" && !Array.isArray(data63)){
for(const key13 in data63){
let data64 = data63[key13];
if(typeof data64 !== "string"){
const err93 = {instancePath:instancePath+"/plugins/" + i11+"/env/" + key13.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/plugins/items/properties/env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.plugins.items.properties.env.additionalProperties.type,parentSchema:schema31.properties.plugins.items.properties.env.additionalProperties,data:data64};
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
const err94 = {instancePath:instancePath+"/plugins/" + i11+"/env",schemaPath:"#/properties/plugins/items/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.plugins.items.properties.env.type,parentSchema:schema31.properties.plugins.items.properties.env,data:data63};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
}
if(data61.pi !== undefined){
let data65 = data61.pi;
if(data65 && typeof data65 == "object" && !Array.isArray(data65)){
for(const key14 in data65){
if(!(key14 === "args")){
const err95 = {instancePath:instancePath+"/plugins/" + i11+"/pi",schemaPath:"#/properties/plugins/items/properties/pi/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key14},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.plugins.items.properties.pi,data:data65};
if(vErrors === null){
vErrors = [err95];
}
else {
vErrors.push(err95);
}
errors++;
}
}
if(data65.args !== undefined){
let data66 = data65.args;
if(Array.isArray(data66)){
const len12 = data66.length;
for(let i12=0; i12<len12; i12++){
let data67 = data66[i12];
if(typeof data67 !== "string"){
const err96 = {instancePath:instancePath+"/plugins/" + i11+"/pi/args/" + i12,schemaPath:"#/properties/plugins/items/properties/pi/properties/args/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.plugins.items.properties.pi.properties.args.items.type,parentSchema:schema31.properties.plugins.items.properties.pi.properties.args.items,data:data67};
if(vErrors === null){
vErrors = [err96];
}
else {
vErrors.push(err96);
}
errors++;
}
}
}
else {
const err97 = {instancePath:instancePath+"/plugins/" + i11+"/pi/args",schemaPath:"#/properties/plugins/items/properties/pi/properties/args/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.plugins.items.properties.pi.properties.args.type,parentSchema:schema31.properties.plugins.items.properties.pi.properties.args,data:data66};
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
const err98 = {instancePath:instancePath+"/plugins/" + i11+"/pi",schemaPath:"#/properties/plugins/items/properties/pi/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.plugins.items.properties.pi.type,parentSchema:schema31.properties.plugins.items.properties.pi,data:data65};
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
}
}
else {
const err99 = {instancePath:instancePath+"/plugins",schemaPath:"#/properties/plugins/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.plugins.type,parentSchema:schema31.properties.plugins,data:data60};
if(vErrors === null){
vErrors = [err99];
}
else {
vErrors.push(err99);
}
errors++;
}
}
if(data.agent_input !== undefined){
let data68 = data.agent_input;
if(typeof data68 !== "string"){
const err100 = {instancePath:instancePath+"/agent_input",schemaPath:"#/properties/agent_input/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.agent_input.type,parentSchema:schema31.properties.agent_input,data:data68};
if(vErrors === null){
vErrors = [err100];
}
else {
vErrors.push(err100);
}
errors++;
}
}
if(data.host_files !== undefined){
let data69 = data.host_files;
if(Array.isArray(data69)){
const len13 = data69.length;
for(let i13=0; i13<len13; i13++){
let data70 = data69[i13];
if(data70 && typeof data70 == "object" && !Array.isArray(data70)){
if(data70.src === undefined){
const err101 = {instancePath:instancePath+"/host_files/" + i13,schemaPath:"#/properties/host_files/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema31.properties.host_files.items.required,parentSchema:schema31.properties.host_files.items,data:data70};
if(vErrors === null){
vErrors = [err101];
}
else {
vErrors.push(err101);
}
errors++;
}
if(data70.dest === undefined){
const err102 = {instancePath:instancePath+"/host_files/" + i13,schemaPath:"#/properties/host_files/items/required",keyword:"required",params:{missingProperty: "dest"},message:"must have required property '"+"dest"+"'",schema:schema31.properties.host_files.items.required,parentSchema:schema31.properties.host_files.items,data:data70};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
for(const key15 in data70){
if(!(((((key15 === "src") || (key15 === "dest")) || (key15 === "expand")) || (key15 === "optional")) || (key15 === "allow_durable"))){
const err103 = {instancePath:instancePath+"/host_files/" + i13,schemaPath:"#/properties/host_files/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key15},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.host_files.items,data:data70};
if(vErrors === null){
vErrors = [err103];
}
else {
vErrors.push(err103);
}
errors++;
}
}
if(data70.src !== undefined){
let data71 = data70.src;
if(typeof data71 !== "string"){
const err104 = {instancePath:instancePath+"/host_files/" + i13+"/src",schemaPath:"#/properties/host_files/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.host_files.items.properties.src.type,parentSchema:schema31.properties.host_files.items.properties.src,data:data71};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
}
errors++;
}
}
if(data70.dest !== undefined){
let data72 = data70.dest;
if(typeof data72 !== "string"){
const err105 = {instancePath:instancePath+"/host_files/" + i13+"/dest",schemaPath:"#/properties/host_files/items/properties/dest/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.host_files.items.properties.dest.type,parentSchema:schema31.properties.host_files.items.properties.dest,data:data72};
if(vErrors === null){
vErrors = [err105];
}
else {
vErrors.push(err105);
}
errors++;
}
}
if(data70.expand !== undefined){
let data73 = data70.expand;
if(typeof data73 !== "boolean"){
const err106 = {instancePath:instancePath+"/host_files/" + i13+"/expand",schemaPath:"#/properties/host_files/items/properties/expand/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.host_files.items.properties.expand.type,parentSchema:schema31.properties.host_files.items.properties.expand,data:data73};
if(vErrors === null){
vErrors = [err106];
}
else {
vErrors.push(err106);
}
errors++;
}
}
if(data70.optional !== undefined){
let data74 = data70.optional;
if(typeof data74 !== "boolean"){
const err107 = {instancePath:instancePath+"/host_files/" + i13+"/optional",schemaPath:"#/properties/host_files/items/properties/optional/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.host_files.items.properties.optional.type,parentSchema:schema31.properties.host_files.items.properties.optional,data:data74};
if(vErrors === null){
vErrors = [err107];
}
else {
vErrors.push(err107);
}
errors++;
}
}
if(data70.allow_durable !== undefined){
let data75 = data70.allow_durable;
if(typeof data75 !== "boolean"){
const err108 = {instancePath:instancePath+"/host_files/" + i13+"/allow_durable",schemaPath:"#/properties/host_files/items/properties/allow_durable/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.host_files.items.properties.allow_durable.type,parentSchema:schema31.properties.host_files.items.properties.allow_durable,data:data75};
if(vErrors === null){
vErrors = [err108];
}
else {
vErrors.push(err108);
}
errors++;
}
}
}
else {
const err109 = {instancePath:instancePath+"/host_files/" + i13,schemaPath:"#/properties/host_files/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.host_files.items.type,parentSchema:schema31.properties.host_files.items,data:data70};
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
const err110 = {instancePath:instancePath+"/host_files",schemaPath:"#/properties/host_files/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.host_files.type,parentSchema:schema31.properties.host_files,data:data69};
if(vErrors === null){
vErrors = [err110];
}
else {
vErrors.push(err110);
}
errors++;
}
}
if(data.env !== undefined){
let data76 = data.env;
if(data76 && typeof data76 == "object" && !Array.isArray(data76)){
for(const key16 in data76){
if(!((key16 === "runner") || (key16 === "sandbox"))){
const err111 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key16},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.env,data:data76};
if(vErrors === null){
vErrors = [err111];
}
else {
vErrors.push(err111);
}
errors++;
}
}
if(data76.runner !== undefined){
let data77 = data76.runner;
if(data77 && typeof data77 == "object" && !Array.isArray(data77)){
for(const key17 in data77){
let data78 = data77[key17];
if(typeof data78 !== "string"){
const err112 = {instancePath:instancePath+"/env/runner/" + key17.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/properties/runner/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.env.properties.runner.additionalProperties.type,parentSchema:schema31.properties.env.properties.runner.additionalProperties,data:data78};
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
const err113 = {instancePath:instancePath+"/env/runner",schemaPath:"#/properties/env/properties/runner/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.env.properties.runner.type,parentSchema:schema31.properties.env.properties.runner,data:data77};
if(vErrors === null){
vErrors = [err113];
}
else {
vErrors.push(err113);
}
errors++;
}
}
if(data76.sandbox !== undefined){
let data79 = data76.sandbox;
if(data79 && typeof data79 == "object" && !Array.isArray(data79)){
for(const key18 in data79){
let data80 = data79[key18];
if(typeof data80 !== "string"){
const err114 = {instancePath:instancePath+"/env/sandbox/" + key18.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/properties/sandbox/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.env.properties.sandbox.additionalProperties.type,parentSchema:schema31.properties.env.properties.sandbox.additionalProperties,data:data80};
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
const err115 = {instancePath:instancePath+"/env/sandbox",schemaPath:"#/properties/env/properties/sandbox/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.env.properties.sandbox.type,parentSchema:schema31.properties.env.properties.sandbox,data:data79};
if(vErrors === null){
vErrors = [err115];
}
else {
vErrors.push(err115);
}
errors++;
}
}
}
else {
const err116 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.env.type,parentSchema:schema31.properties.env,data:data76};
if(vErrors === null){
vErrors = [err116];
}
else {
vErrors.push(err116);
}
errors++;
}
}
if(data.runner_env !== undefined){
let data81 = data.runner_env;
if(data81 && typeof data81 == "object" && !Array.isArray(data81)){
for(const key19 in data81){
let data82 = data81[key19];
if(typeof data82 !== "string"){
const err117 = {instancePath:instancePath+"/runner_env/" + key19.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/runner_env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.runner_env.additionalProperties.type,parentSchema:schema31.properties.runner_env.additionalProperties,data:data82};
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
const err118 = {instancePath:instancePath+"/runner_env",schemaPath:"#/properties/runner_env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.runner_env.type,parentSchema:schema31.properties.runner_env,data:data81};
if(vErrors === null){
vErrors = [err118];
}
else {
vErrors.push(err118);
}
errors++;
}
}
if(data.validation_loop !== undefined){
let data83 = data.validation_loop;
if(data83 && typeof data83 == "object" && !Array.isArray(data83)){
for(const key20 in data83){
if(!(((((key20 === "schema") || (key20 === "script")) || (key20 === "max_iterations")) || (key20 === "feedback_mode")) || (key20 === "preflight_check"))){
const err119 = {instancePath:instancePath+"/validation_loop",schemaPath:"#/properties/validation_loop/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key20},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.validation_loop,data:data83};
if(vErrors === null){
vErrors = [err119];
}
else {
vErrors.push(err119);
}
errors++;
}
}
if(data83.schema !== undefined){
let data84 = data83.schema;
if(typeof data84 !== "string"){
const err120 = {instancePath:instancePath+"/validation_loop/schema",schemaPath:"#/properties/validation_loop/properties/schema/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.validation_loop.properties.schema.type,parentSchema:schema31.properties.validation_loop.properties.schema,data:data84};
if(vErrors === null){
vErrors = [err120];
}
else {
vErrors.push(err120);
}
errors++;
}
}
if(data83.script !== undefined){
let data85 = data83.script;
if(typeof data85 !== "string"){
const err121 = {instancePath:instancePath+"/validation_loop/script",schemaPath:"#/properties/validation_loop/properties/script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.validation_loop.properties.script.type,parentSchema:schema31.properties.validation_loop.properties.script,data:data85};
if(vErrors === null){
vErrors = [err121];
}
else {
vErrors.push(err121);
}
errors++;
}
}
if(data83.max_iterations !== undefined){
let data86 = data83.max_iterations;
if(!(((typeof data86 == "number") && (!(data86 % 1) && !isNaN(data86))) && (isFinite(data86)))){
const err122 = {instancePath:instancePath+"/validation_loop/max_iterations",schemaPath:"#/properties/validation_loop/properties/max_iterations/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.validation_loop.properties.max_iterations.type,parentSchema:schema31.properties.validation_loop.properties.max_iterations,data:data86};
if(vErrors === null){
vErrors = [err122];
}
else {
vErrors.push(err122);
}
errors++;
}
if((typeof data86 == "number") && (isFinite(data86))){
if(data86 < 0 || isNaN(data86)){
const err123 = {instancePath:instancePath+"/validation_loop/max_iterations",schemaPath:"#/properties/validation_loop/properties/max_iterations/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.validation_loop.properties.max_iterations,data:data86};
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
if(data83.feedback_mode !== undefined){
let data87 = data83.feedback_mode;
if(typeof data87 !== "string"){
const err124 = {instancePath:instancePath+"/validation_loop/feedback_mode",schemaPath:"#/properties/validation_loop/properties/feedback_mode/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.validation_loop.properties.feedback_mode.type,parentSchema:schema31.properties.validation_loop.properties.feedback_mode,data:data87};
if(vErrors === null){
vErrors = [err124];
}
else {
vErrors.push(err124);
}
errors++;
}
if(!((data87 === "none") || (data87 === "append"))){
const err125 = {instancePath:instancePath+"/validation_loop/feedback_mode",schemaPath:"#/properties/validation_loop/properties/feedback_mode/enum",keyword:"enum",params:{allowedValues: schema31.properties.validation_loop.properties.feedback_mode.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.validation_loop.properties.feedback_mode.enum,parentSchema:schema31.properties.validation_loop.properties.feedback_mode,data:data87};
if(vErrors === null){
vErrors = [err125];
}
else {
vErrors.push(err125);
}
errors++;
}
}
if(data83.preflight_check !== undefined){
let data88 = data83.preflight_check;
if(typeof data88 !== "string"){
const err126 = {instancePath:instancePath+"/validation_loop/preflight_check",schemaPath:"#/properties/validation_loop/properties/preflight_check/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.validation_loop.properties.preflight_check.type,parentSchema:schema31.properties.validation_loop.properties.preflight_check,data:data88};
if(vErrors === null){
vErrors = [err126];
}
else {
vErrors.push(err126);
}
errors++;
}
}
}
else {
const err127 = {instancePath:instancePath+"/validation_loop",schemaPath:"#/properties/validation_loop/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.validation_loop.type,parentSchema:schema31.properties.validation_loop,data:data83};
if(vErrors === null){
vErrors = [err127];
}
else {
vErrors.push(err127);
}
errors++;
}
}
if(data.image !== undefined){
let data89 = data.image;
if(typeof data89 !== "string"){
const err128 = {instancePath:instancePath+"/image",schemaPath:"#/properties/image/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.image.type,parentSchema:schema31.properties.image,data:data89};
if(vErrors === null){
vErrors = [err128];
}
else {
vErrors.push(err128);
}
errors++;
}
}
if(data.policy !== undefined){
let data90 = data.policy;
if(typeof data90 !== "string"){
const err129 = {instancePath:instancePath+"/policy",schemaPath:"#/properties/policy/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.policy.type,parentSchema:schema31.properties.policy,data:data90};
if(vErrors === null){
vErrors = [err129];
}
else {
vErrors.push(err129);
}
errors++;
}
}
if(data.sandbox_timeout_seconds !== undefined){
let data91 = data.sandbox_timeout_seconds;
if(!(((typeof data91 == "number") && (!(data91 % 1) && !isNaN(data91))) && (isFinite(data91)))){
const err130 = {instancePath:instancePath+"/sandbox_timeout_seconds",schemaPath:"#/properties/sandbox_timeout_seconds/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.sandbox_timeout_seconds.type,parentSchema:schema31.properties.sandbox_timeout_seconds,data:data91};
if(vErrors === null){
vErrors = [err130];
}
else {
vErrors.push(err130);
}
errors++;
}
if((typeof data91 == "number") && (isFinite(data91))){
if(data91 > 600 || isNaN(data91)){
const err131 = {instancePath:instancePath+"/sandbox_timeout_seconds",schemaPath:"#/properties/sandbox_timeout_seconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 600},message:"must be <= 600",schema:600,parentSchema:schema31.properties.sandbox_timeout_seconds,data:data91};
if(vErrors === null){
vErrors = [err131];
}
else {
vErrors.push(err131);
}
errors++;
}
if(data91 < 30 || isNaN(data91)){
const err132 = {instancePath:instancePath+"/sandbox_timeout_seconds",schemaPath:"#/properties/sandbox_timeout_seconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 30},message:"must be >= 30",schema:30,parentSchema:schema31.properties.sandbox_timeout_seconds,data:data91};
if(vErrors === null){
vErrors = [err132];
}
else {
vErrors.push(err132);
}
errors++;
}
}
}
if(data.providers !== undefined){
let data92 = data.providers;
if(Array.isArray(data92)){
const len14 = data92.length;
for(let i14=0; i14<len14; i14++){
let data93 = data92[i14];
if(typeof data93 !== "string"){
const err133 = {instancePath:instancePath+"/providers/" + i14,schemaPath:"#/properties/providers/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.providers.items.type,parentSchema:schema31.properties.providers.items,data:data93};
if(vErrors === null){
vErrors = [err133];
}
else {
vErrors.push(err133);
}
errors++;
}
}
}
else {
const err134 = {instancePath:instancePath+"/providers",schemaPath:"#/properties/providers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.providers.type,parentSchema:schema31.properties.providers,data:data92};
if(vErrors === null){
vErrors = [err134];
}
else {
vErrors.push(err134);
}
errors++;
}
}
if(data.openshell !== undefined){
let data94 = data.openshell;
if(data94 && typeof data94 == "object" && !Array.isArray(data94)){
for(const key21 in data94){
if(!(key21 === "profiles")){
const err135 = {instancePath:instancePath+"/openshell",schemaPath:"#/properties/openshell/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key21},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.openshell,data:data94};
if(vErrors === null){
vErrors = [err135];
}
else {
vErrors.push(err135);
}
errors++;
}
}
if(data94.profiles !== undefined){
let data95 = data94.profiles;
if(Array.isArray(data95)){
const len15 = data95.length;
for(let i15=0; i15<len15; i15++){
let data96 = data95[i15];
if(typeof data96 !== "string"){
const err136 = {instancePath:instancePath+"/openshell/profiles/" + i15,schemaPath:"#/properties/openshell/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.openshell.properties.profiles.items.type,parentSchema:schema31.properties.openshell.properties.profiles.items,data:data96};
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
const err137 = {instancePath:instancePath+"/openshell/profiles",schemaPath:"#/properties/openshell/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.openshell.properties.profiles.type,parentSchema:schema31.properties.openshell.properties.profiles,data:data95};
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
const err138 = {instancePath:instancePath+"/openshell",schemaPath:"#/properties/openshell/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.openshell.type,parentSchema:schema31.properties.openshell,data:data94};
if(vErrors === null){
vErrors = [err138];
}
else {
vErrors.push(err138);
}
errors++;
}
}
if(data.privilege_levels !== undefined){
let data97 = data.privilege_levels;
if(data97 && typeof data97 == "object" && !Array.isArray(data97)){
for(const key22 in data97){
if(!((((key22 === "pre_script") || (key22 === "runtime")) || (key22 === "post_script")) || (key22 === "default"))){
const err139 = {instancePath:instancePath+"/privilege_levels",schemaPath:"#/properties/privilege_levels/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key22},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.privilege_levels,data:data97};
if(vErrors === null){
vErrors = [err139];
}
else {
vErrors.push(err139);
}
errors++;
}
}
if(data97.pre_script !== undefined){
let data98 = data97.pre_script;
if(typeof data98 !== "string"){
const err140 = {instancePath:instancePath+"/privilege_levels/pre_script",schemaPath:"#/properties/privilege_levels/properties/pre_script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.privilege_levels.properties.pre_script.type,parentSchema:schema31.properties.privilege_levels.properties.pre_script,data:data98};
if(vErrors === null){
vErrors = [err140];
}
else {
vErrors.push(err140);
}
errors++;
}
}
if(data97.runtime !== undefined){
let data99 = data97.runtime;
if(typeof data99 !== "string"){
const err141 = {instancePath:instancePath+"/privilege_levels/runtime",schemaPath:"#/properties/privilege_levels/properties/runtime/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.privilege_levels.properties.runtime.type,parentSchema:schema31.properties.privilege_levels.properties.runtime,data:data99};
if(vErrors === null){
vErrors = [err141];
}
else {
vErrors.push(err141);
}
errors++;
}
}
if(data97.post_script !== undefined){
let data100 = data97.post_script;
if(typeof data100 !== "string"){
const err142 = {instancePath:instancePath+"/privilege_levels/post_script",schemaPath:"#/properties/privilege_levels/properties/post_script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.privilege_levels.properties.post_script.type,parentSchema:schema31.properties.privilege_levels.properties.post_script,data:data100};
if(vErrors === null){
vErrors = [err142];
}
else {
vErrors.push(err142);
}
errors++;
}
}
if(data97.default !== undefined){
let data101 = data97.default;
if(typeof data101 !== "string"){
const err143 = {instancePath:instancePath+"/privilege_levels/default",schemaPath:"#/properties/privilege_levels/properties/default/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.privilege_levels.properties.default.type,parentSchema:schema31.properties.privilege_levels.properties.default,data:data101};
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
const err144 = {instancePath:instancePath+"/privilege_levels",schemaPath:"#/properties/privilege_levels/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.privilege_levels.type,parentSchema:schema31.properties.privilege_levels,data:data97};
if(vErrors === null){
vErrors = [err144];
}
else {
vErrors.push(err144);
}
errors++;
}
}
if(data.security !== undefined){
let data102 = data.security;
if(data102 && typeof data102 == "object" && !Array.isArray(data102)){
for(const key23 in data102){
if(!((((((key23 === "enabled") || (key23 === "fail_mode")) || (key23 === "host_scanners")) || (key23 === "sandbox_hooks")) || (key23 === "escalation")) || (key23 === "trace"))){
const err145 = {instancePath:instancePath+"/security",schemaPath:"#/properties/security/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key23},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.security,data:data102};
if(vErrors === null){
vErrors = [err145];
}
else {
vErrors.push(err145);
}
errors++;
}
}
if(data102.enabled !== undefined){
let data103 = data102.enabled;
if(typeof data103 !== "boolean"){
const err146 = {instancePath:instancePath+"/security/enabled",schemaPath:"#/properties/security/properties/enabled/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.enabled.type,parentSchema:schema31.properties.security.properties.enabled,data:data103};
if(vErrors === null){
vErrors = [err146];
}
else {
vErrors.push(err146);
}
errors++;
}
}
if(data102.fail_mode !== undefined){
let data104 = data102.fail_mode;
if(typeof data104 !== "string"){
const err147 = {instancePath:instancePath+"/security/fail_mode",schemaPath:"#/properties/security/properties/fail_mode/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.security.properties.fail_mode.type,parentSchema:schema31.properties.security.properties.fail_mode,data:data104};
if(vErrors === null){
vErrors = [err147];
}
else {
vErrors.push(err147);
}
errors++;
}
if(!((data104 === "closed") || (data104 === "open"))){
const err148 = {instancePath:instancePath+"/security/fail_mode",schemaPath:"#/properties/security/properties/fail_mode/enum",keyword:"enum",params:{allowedValues: schema31.properties.security.properties.fail_mode.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.security.properties.fail_mode.enum,parentSchema:schema31.properties.security.properties.fail_mode,data:data104};
if(vErrors === null){
vErrors = [err148];
}
else {
vErrors.push(err148);
}
errors++;
}
}
if(data102.host_scanners !== undefined){
let data105 = data102.host_scanners;
if(data105 && typeof data105 == "object" && !Array.isArray(data105)){
for(const key24 in data105){
if(!(((((key24 === "unicode_normalizer") || (key24 === "context_injection")) || (key24 === "ssrf_validator")) || (key24 === "secret_redactor")) || (key24 === "llm_guard"))){
const err149 = {instancePath:instancePath+"/security/host_scanners",schemaPath:"#/properties/security/properties/host_scanners/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key24},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.security.properties.host_scanners,data:data105};
if(vErrors === null){
vErrors = [err149];
}
else {
vErrors.push(err149);
}
errors++;
}
}
if(data105.unicode_normalizer !== undefined){
let data106 = data105.unicode_normalizer;
if(typeof data106 !== "boolean"){
const err150 = {instancePath:instancePath+"/security/host_scanners/unicode_normalizer",schemaPath:"#/properties/security/properties/host_scanners/properties/unicode_normalizer/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.host_scanners.properties.unicode_normalizer.type,parentSchema:schema31.properties.security.properties.host_scanners.properties.unicode_normalizer,data:data106};
if(vErrors === null){
vErrors = [err150];
}
else {
vErrors.push(err150);
}
errors++;
}
}
if(data105.context_injection !== undefined){
let data107 = data105.context_injection;
if(typeof data107 !== "boolean"){
const err151 = {instancePath:instancePath+"/security/host_scanners/context_injection",schemaPath:"#/properties/security/properties/host_scanners/properties/context_injection/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.host_scanners.properties.context_injection.type,parentSchema:schema31.properties.security.properties.host_scanners.properties.context_injection,data:data107};
if(vErrors === null){
vErrors = [err151];
}
else {
vErrors.push(err151);
}
errors++;
}
}
if(data105.ssrf_validator !== undefined){
let data108 = data105.ssrf_validator;
if(typeof data108 !== "boolean"){
const err152 = {instancePath:instancePath+"/security/host_scanners/ssrf_validator",schemaPath:"#/properties/security/properties/host_scanners/properties/ssrf_validator/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.host_scanners.properties.ssrf_validator.type,parentSchema:schema31.properties.security.properties.host_scanners.properties.ssrf_validator,data:data108};
if(vErrors === null){
vErrors = [err152];
}
else {
vErrors.push(err152);
}
errors++;
}
}
if(data105.secret_redactor !== undefined){
let data109 = data105.secret_redactor;
if(typeof data109 !== "boolean"){
const err153 = {instancePath:instancePath+"/security/host_scanners/secret_redactor",schemaPath:"#/properties/security/properties/host_scanners/properties/secret_redactor/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.host_scanners.properties.secret_redactor.type,parentSchema:schema31.properties.security.properties.host_scanners.properties.secret_redactor,data:data109};
if(vErrors === null){
vErrors = [err153];
}
else {
vErrors.push(err153);
}
errors++;
}
}
if(data105.llm_guard !== undefined){
let data110 = data105.llm_guard;
if(data110 && typeof data110 == "object" && !Array.isArray(data110)){
for(const key25 in data110){
if(!(((key25 === "enabled") || (key25 === "threshold")) || (key25 === "match_type"))){
const err154 = {instancePath:instancePath+"/security/host_scanners/llm_guard",schemaPath:"#/properties/security/properties/host_scanners/properties/llm_guard/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key25},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.security.properties.host_scanners.properties.llm_guard,data:data110};
if(vErrors === null){
vErrors = [err154];
}
else {
vErrors.push(err154);
}
errors++;
}
}
if(data110.enabled !== undefined){
let data111 = data110.enabled;
if(typeof data111 !== "boolean"){
const err155 = {instancePath:instancePath+"/security/host_scanners/llm_guard/enabled",schemaPath:"#/properties/security/properties/host_scanners/properties/llm_guard/properties/enabled/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.enabled.type,parentSchema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.enabled,data:data111};
if(vErrors === null){
vErrors = [err155];
}
else {
vErrors.push(err155);
}
errors++;
}
}
if(data110.threshold !== undefined){
let data112 = data110.threshold;
if((typeof data112 == "number") && (isFinite(data112))){
if(data112 > 1 || isNaN(data112)){
const err156 = {instancePath:instancePath+"/security/host_scanners/llm_guard/threshold",schemaPath:"#/properties/security/properties/host_scanners/properties/llm_guard/properties/threshold/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.threshold,data:data112};
if(vErrors === null){
vErrors = [err156];
}
else {
vErrors.push(err156);
}
errors++;
}
if(data112 < 0 || isNaN(data112)){
const err157 = {instancePath:instancePath+"/security/host_scanners/llm_guard/threshold",schemaPath:"#/properties/security/properties/host_scanners/properties/llm_guard/properties/threshold/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.threshold,data:data112};
if(vErrors === null){
vErrors = [err157];
}
else {
vErrors.push(err157);
}
errors++;
}
}
else {
const err158 = {instancePath:instancePath+"/security/host_scanners/llm_guard/threshold",schemaPath:"#/properties/security/properties/host_scanners/properties/llm_guard/properties/threshold/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.threshold.type,parentSchema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.threshold,data:data112};
if(vErrors === null){
vErrors = [err158];
}
else {
vErrors.push(err158);
}
errors++;
}
}
if(data110.match_type !== undefined){
let data113 = data110.match_type;
if(typeof data113 !== "string"){
const err159 = {instancePath:instancePath+"/security/host_scanners/llm_guard/match_type",schemaPath:"#/properties/security/properties/host_scanners/properties/llm_guard/properties/match_type/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.match_type.type,parentSchema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.match_type,data:data113};
if(vErrors === null){
vErrors = [err159];
}
else {
vErrors.push(err159);
}
errors++;
}
if(!((data113 === "sentence") || (data113 === "full"))){
const err160 = {instancePath:instancePath+"/security/host_scanners/llm_guard/match_type",schemaPath:"#/properties/security/properties/host_scanners/properties/llm_guard/properties/match_type/enum",keyword:"enum",params:{allowedValues: schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.match_type.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.match_type.enum,parentSchema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.match_type,data:data113};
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
const err161 = {instancePath:instancePath+"/security/host_scanners/llm_guard",schemaPath:"#/properties/security/properties/host_scanners/properties/llm_guard/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.security.properties.host_scanners.properties.llm_guard.type,parentSchema:schema31.properties.security.properties.host_scanners.properties.llm_guard,data:data110};
if(vErrors === null){
vErrors = [err161];
}
else {
vErrors.push(err161);
}
errors++;
}
}
}
else {
const err162 = {instancePath:instancePath+"/security/host_scanners",schemaPath:"#/properties/security/properties/host_scanners/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.security.properties.host_scanners.type,parentSchema:schema31.properties.security.properties.host_scanners,data:data105};
if(vErrors === null){
vErrors = [err162];
}
else {
vErrors.push(err162);
}
errors++;
}
}
if(data102.sandbox_hooks !== undefined){
let data114 = data102.sandbox_hooks;
if(data114 && typeof data114 == "object" && !Array.isArray(data114)){
for(const key26 in data114){
if(!((((((((key26 === "tirith") || (key26 === "ssrf_pretool")) || (key26 === "canary_pretool")) || (key26 === "canary_posttool")) || (key26 === "tool_allowlist_pretool")) || (key26 === "context_suppress_posttool")) || (key26 === "unicode_posttool")) || (key26 === "secret_redact_posttool"))){
const err163 = {instancePath:instancePath+"/security/sandbox_hooks",schemaPath:"#/properties/security/properties/sandbox_hooks/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key26},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.security.properties.sandbox_hooks,data:data114};
if(vErrors === null){
vErrors = [err163];
}
else {
vErrors.push(err163);
}
errors++;
}
}
if(data114.tirith !== undefined){
let data115 = data114.tirith;
if(data115 && typeof data115 == "object" && !Array.isArray(data115)){
for(const key27 in data115){
if(!((key27 === "enabled") || (key27 === "fail_on"))){
const err164 = {instancePath:instancePath+"/security/sandbox_hooks/tirith",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/tirith/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key27},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.tirith,data:data115};
if(vErrors === null){
vErrors = [err164];
}
else {
vErrors.push(err164);
}
errors++;
}
}
if(data115.enabled !== undefined){
let data116 = data115.enabled;
if(typeof data116 !== "boolean"){
const err165 = {instancePath:instancePath+"/security/sandbox_hooks/tirith/enabled",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/tirith/properties/enabled/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.sandbox_hooks.properties.tirith.properties.enabled.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.tirith.properties.enabled,data:data116};
if(vErrors === null){
vErrors = [err165];
}
else {
vErrors.push(err165);
}
errors++;
}
}
if(data115.fail_on !== undefined){
let data117 = data115.fail_on;
if(typeof data117 !== "string"){
const err166 = {instancePath:instancePath+"/security/sandbox_hooks/tirith/fail_on",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/tirith/properties/fail_on/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.security.properties.sandbox_hooks.properties.tirith.properties.fail_on.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.tirith.properties.fail_on,data:data117};
if(vErrors === null){
vErrors = [err166];
}
else {
vErrors.push(err166);
}
errors++;
}
if(!(((data117 === "critical") || (data117 === "high")) || (data117 === "medium"))){
const err167 = {instancePath:instancePath+"/security/sandbox_hooks/tirith/fail_on",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/tirith/properties/fail_on/enum",keyword:"enum",params:{allowedValues: schema31.properties.security.properties.sandbox_hooks.properties.tirith.properties.fail_on.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.security.properties.sandbox_hooks.properties.tirith.properties.fail_on.enum,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.tirith.properties.fail_on,data:data117};
if(vErrors === null){
vErrors = [err167];
}
else {
vErrors.push(err167);
}
errors++;
}
}
}
else {
const err168 = {instancePath:instancePath+"/security/sandbox_hooks/tirith",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/tirith/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.security.properties.sandbox_hooks.properties.tirith.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.tirith,data:data115};
if(vErrors === null){
vErrors = [err168];
}
else {
vErrors.push(err168);
}
errors++;
}
}
if(data114.ssrf_pretool !== undefined){
let data118 = data114.ssrf_pretool;
if(typeof data118 !== "boolean"){
const err169 = {instancePath:instancePath+"/security/sandbox_hooks/ssrf_pretool",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/ssrf_pretool/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.sandbox_hooks.properties.ssrf_pretool.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.ssrf_pretool,data:data118};
if(vErrors === null){
vErrors = [err169];
}
else {
vErrors.push(err169);
}
errors++;
}
}
if(data114.canary_pretool !== undefined){
let data119 = data114.canary_pretool;
if(typeof data119 !== "boolean"){
const err170 = {instancePath:instancePath+"/security/sandbox_hooks/canary_pretool",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/canary_pretool/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.sandbox_hooks.properties.canary_pretool.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.canary_pretool,data:data119};
if(vErrors === null){
vErrors = [err170];
}
else {
vErrors.push(err170);
}
errors++;
}
}
if(data114.canary_posttool !== undefined){
let data120 = data114.canary_posttool;
if(typeof data120 !== "boolean"){
const err171 = {instancePath:instancePath+"/security/sandbox_hooks/canary_posttool",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/canary_posttool/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.sandbox_hooks.properties.canary_posttool.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.canary_posttool,data:data120};
if(vErrors === null){
vErrors = [err171];
}
else {
vErrors.push(err171);
}
errors++;
}
}
if(data114.tool_allowlist_pretool !== undefined){
let data121 = data114.tool_allowlist_pretool;
if(data121 && typeof data121 == "object" && !Array.isArray(data121)){
for(const key28 in data121){
if(!(key28 === "enabled")){
const err172 = {instancePath:instancePath+"/security/sandbox_hooks/tool_allowlist_pretool",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/tool_allowlist_pretool/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key28},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.tool_allowlist_pretool,data:data121};
if(vErrors === null){
vErrors = [err172];
}
else {
vErrors.push(err172);
}
errors++;
}
}
if(data121.enabled !== undefined){
let data122 = data121.enabled;
if(typeof data122 !== "boolean"){
const err173 = {instancePath:instancePath+"/security/sandbox_hooks/tool_allowlist_pretool/enabled",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/tool_allowlist_pretool/properties/enabled/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.sandbox_hooks.properties.tool_allowlist_pretool.properties.enabled.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.tool_allowlist_pretool.properties.enabled,data:data122};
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
const err174 = {instancePath:instancePath+"/security/sandbox_hooks/tool_allowlist_pretool",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/tool_allowlist_pretool/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.security.properties.sandbox_hooks.properties.tool_allowlist_pretool.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.tool_allowlist_pretool,data:data121};
if(vErrors === null){
vErrors = [err174];
}
else {
vErrors.push(err174);
}
errors++;
}
}
if(data114.context_suppress_posttool !== undefined){
let data123 = data114.context_suppress_posttool;
if(typeof data123 !== "boolean"){
const err175 = {instancePath:instancePath+"/security/sandbox_hooks/context_suppress_posttool",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/context_suppress_posttool/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.sandbox_hooks.properties.context_suppress_posttool.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.context_suppress_posttool,data:data123};
if(vErrors === null){
vErrors = [err175];
}
else {
vErrors.push(err175);
}
errors++;
}
}
if(data114.unicode_posttool !== undefined){
let data124 = data114.unicode_posttool;
if(typeof data124 !== "boolean"){
const err176 = {instancePath:instancePath+"/security/sandbox_hooks/unicode_posttool",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/unicode_posttool/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.sandbox_hooks.properties.unicode_posttool.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.unicode_posttool,data:data124};
if(vErrors === null){
vErrors = [err176];
}
else {
vErrors.push(err176);
}
errors++;
}
}
if(data114.secret_redact_posttool !== undefined){
let data125 = data114.secret_redact_posttool;
if(typeof data125 !== "boolean"){
const err177 = {instancePath:instancePath+"/security/sandbox_hooks/secret_redact_posttool",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/secret_redact_posttool/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.sandbox_hooks.properties.secret_redact_posttool.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.secret_redact_posttool,data:data125};
if(vErrors === null){
vErrors = [err177];
}
else {
vErrors.push(err177);
}
errors++;
}
}
}
else {
const err178 = {instancePath:instancePath+"/security/sandbox_hooks",schemaPath:"#/properties/security/properties/sandbox_hooks/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.security.properties.sandbox_hooks.type,parentSchema:schema31.properties.security.properties.sandbox_hooks,data:data114};
if(vErrors === null){
vErrors = [err178];
}
else {
vErrors.push(err178);
}
errors++;
}
}
if(data102.escalation !== undefined){
let data126 = data102.escalation;
if(data126 && typeof data126 == "object" && !Array.isArray(data126)){
for(const key29 in data126){
if(!((key29 === "on_critical") || (key29 === "review_label"))){
const err179 = {instancePath:instancePath+"/security/escalation",schemaPath:"#/properties/security/properties/escalation/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key29},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.security.properties.escalation,data:data126};
if(vErrors === null){
vErrors = [err179];
}
else {
vErrors.push(err179);
}
errors++;
}
}
if(data126.on_critical !== undefined){
let data127 = data126.on_critical;
if(typeof data127 !== "string"){
const err180 = {instancePath:instancePath+"/security/escalation/on_critical",schemaPath:"#/properties/security/properties/escalation/properties/on_critical/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.security.properties.escalation.properties.on_critical.type,parentSchema:schema31.properties.security.properties.escalation.properties.on_critical,data:data127};
if(vErrors === null){
vErrors = [err180];
}
else {
vErrors.push(err180);
}
errors++;
}
if(!((data127 === "halt") || (data127 === "review"))){
const err181 = {instancePath:instancePath+"/security/escalation/on_critical",schemaPath:"#/properties/security/properties/escalation/properties/on_critical/enum",keyword:"enum",params:{allowedValues: schema31.properties.security.properties.escalation.properties.on_critical.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.security.properties.escalation.properties.on_critical.enum,parentSchema:schema31.properties.security.properties.escalation.properties.on_critical,data:data127};
if(vErrors === null){
vErrors = [err181];
}
else {
vErrors.push(err181);
}
errors++;
}
}
if(data126.review_label !== undefined){
let data128 = data126.review_label;
if(typeof data128 !== "string"){
const err182 = {instancePath:instancePath+"/security/escalation/review_label",schemaPath:"#/properties/security/properties/escalation/properties/review_label/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.security.properties.escalation.properties.review_label.type,parentSchema:schema31.properties.security.properties.escalation.properties.review_label,data:data128};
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
const err183 = {instancePath:instancePath+"/security/escalation",schemaPath:"#/properties/security/properties/escalation/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.security.properties.escalation.type,parentSchema:schema31.properties.security.properties.escalation,data:data126};
if(vErrors === null){
vErrors = [err183];
}
else {
vErrors.push(err183);
}
errors++;
}
}
if(data102.trace !== undefined){
let data129 = data102.trace;
if(data129 && typeof data129 == "object" && !Array.isArray(data129)){
for(const key30 in data129){
if(!(key30 === "enabled")){
const err184 = {instancePath:instancePath+"/security/trace",schemaPath:"#/properties/security/properties/trace/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key30},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.security.properties.trace,data:data129};
if(vErrors === null){
vErrors = [err184];
}
else {
vErrors.push(err184);
}
errors++;
}
}
if(data129.enabled !== undefined){
let data130 = data129.enabled;
if(typeof data130 !== "boolean"){
const err185 = {instancePath:instancePath+"/security/trace/enabled",schemaPath:"#/properties/security/properties/trace/properties/enabled/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.trace.properties.enabled.type,parentSchema:schema31.properties.security.properties.trace.properties.enabled,data:data130};
if(vErrors === null){
vErrors = [err185];
}
else {
vErrors.push(err185);
}
errors++;
}
}
}
else {
const err186 = {instancePath:instancePath+"/security/trace",schemaPath:"#/properties/security/properties/trace/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.security.properties.trace.type,parentSchema:schema31.properties.security.properties.trace,data:data129};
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
const err187 = {instancePath:instancePath+"/security",schemaPath:"#/properties/security/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.security.type,parentSchema:schema31.properties.security,data:data102};
if(vErrors === null){
vErrors = [err187];
}
else {
vErrors.push(err187);
}
errors++;
}
}
if(data.input_source !== undefined){
let data131 = data.input_source;
if(typeof data131 !== "string"){
const err188 = {instancePath:instancePath+"/input_source",schemaPath:"#/properties/input_source/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.input_source.type,parentSchema:schema31.properties.input_source,data:data131};
if(vErrors === null){
vErrors = [err188];
}
else {
vErrors.push(err188);
}
errors++;
}
if(!((data131 === "maintainer") || (data131 === "external"))){
const err189 = {instancePath:instancePath+"/input_source",schemaPath:"#/properties/input_source/enum",keyword:"enum",params:{allowedValues: schema31.properties.input_source.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.input_source.enum,parentSchema:schema31.properties.input_source,data:data131};
if(vErrors === null){
vErrors = [err189];
}
else {
vErrors.push(err189);
}
errors++;
}
}
if(data.allow_forge_write !== undefined){
let data132 = data.allow_forge_write;
if(typeof data132 !== "boolean"){
const err190 = {instancePath:instancePath+"/allow_forge_write",schemaPath:"#/properties/allow_forge_write/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.allow_forge_write.type,parentSchema:schema31.properties.allow_forge_write,data:data132};
if(vErrors === null){
vErrors = [err190];
}
else {
vErrors.push(err190);
}
errors++;
}
}
if(data.allow_ci_variable_credential !== undefined){
let data133 = data.allow_ci_variable_credential;
if(typeof data133 !== "boolean"){
const err191 = {instancePath:instancePath+"/allow_ci_variable_credential",schemaPath:"#/properties/allow_ci_variable_credential/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.allow_ci_variable_credential.type,parentSchema:schema31.properties.allow_ci_variable_credential,data:data133};
if(vErrors === null){
vErrors = [err191];
}
else {
vErrors.push(err191);
}
errors++;
}
}
if(data.allowed_remote_resources !== undefined){
let data134 = data.allowed_remote_resources;
if(Array.isArray(data134)){
const len16 = data134.length;
for(let i16=0; i16<len16; i16++){
let data135 = data134[i16];
if(typeof data135 !== "string"){
const err192 = {instancePath:instancePath+"/allowed_remote_resources/" + i16,schemaPath:"#/properties/allowed_remote_resources/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.allowed_remote_resources.items.type,parentSchema:schema31.properties.allowed_remote_resources.items,data:data135};
if(vErrors === null){
vErrors = [err192];
}
else {
vErrors.push(err192);
}
errors++;
}
}
}
else {
const err193 = {instancePath:instancePath+"/allowed_remote_resources",schemaPath:"#/properties/allowed_remote_resources/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.allowed_remote_resources.type,parentSchema:schema31.properties.allowed_remote_resources,data:data134};
if(vErrors === null){
vErrors = [err193];
}
else {
vErrors.push(err193);
}
errors++;
}
}
if(data.allow_runtime_fetch !== undefined){
let data136 = data.allow_runtime_fetch;
if(typeof data136 !== "boolean"){
const err194 = {instancePath:instancePath+"/allow_runtime_fetch",schemaPath:"#/properties/allow_runtime_fetch/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.allow_runtime_fetch.type,parentSchema:schema31.properties.allow_runtime_fetch,data:data136};
if(vErrors === null){
vErrors = [err194];
}
else {
vErrors.push(err194);
}
errors++;
}
}
if(data.max_runtime_fetches !== undefined){
let data137 = data.max_runtime_fetches;
if(!(((typeof data137 == "number") && (!(data137 % 1) && !isNaN(data137))) && (isFinite(data137)))){
const err195 = {instancePath:instancePath+"/max_runtime_fetches",schemaPath:"#/properties/max_runtime_fetches/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.max_runtime_fetches.type,parentSchema:schema31.properties.max_runtime_fetches,data:data137};
if(vErrors === null){
vErrors = [err195];
}
else {
vErrors.push(err195);
}
errors++;
}
if((typeof data137 == "number") && (isFinite(data137))){
if(data137 > 1000 || isNaN(data137)){
const err196 = {instancePath:instancePath+"/max_runtime_fetches",schemaPath:"#/properties/max_runtime_fetches/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1000},message:"must be <= 1000",schema:1000,parentSchema:schema31.properties.max_runtime_fetches,data:data137};
if(vErrors === null){
vErrors = [err196];
}
else {
vErrors.push(err196);
}
errors++;
}
if(data137 < 1 || isNaN(data137)){
const err197 = {instancePath:instancePath+"/max_runtime_fetches",schemaPath:"#/properties/max_runtime_fetches/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema31.properties.max_runtime_fetches,data:data137};
if(vErrors === null){
vErrors = [err197];
}
else {
vErrors.push(err197);
}
errors++;
}
}
}
if(data.api_servers !== undefined){
let data138 = data.api_servers;
if(Array.isArray(data138)){
const len17 = data138.length;
for(let i17=0; i17<len17; i17++){
let data139 = data138[i17];
if(data139 && typeof data139 == "object" && !Array.isArray(data139)){
for(const key31 in data139){
if(!((((key31 === "name") || (key31 === "script")) || (key31 === "port")) || (key31 === "env"))){
const err198 = {instancePath:instancePath+"/api_servers/" + i17,schemaPath:"#/properties/api_servers/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key31},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.api_servers.items,data:data139};
if(vErrors === null){
vErrors = [err198];
}
else {
vErrors.push(err198);
}
errors++;
}
}
if(data139.name !== undefined){
let data140 = data139.name;
if(typeof data140 !== "string"){
const err199 = {instancePath:instancePath+"/api_servers/" + i17+"/name",schemaPath:"#/properties/api_servers/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.api_servers.items.properties.name.type,parentSchema:schema31.properties.api_servers.items.properties.name,data:data140};
if(vErrors === null){
vErrors = [err199];
}
else {
vErrors.push(err199);
}
errors++;
}
}
if(data139.script !== undefined){
let data141 = data139.script;
if(typeof data141 !== "string"){
const err200 = {instancePath:instancePath+"/api_servers/" + i17+"/script",schemaPath:"#/properties/api_servers/items/properties/script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.api_servers.items.properties.script.type,parentSchema:schema31.properties.api_servers.items.properties.script,data:data141};
if(vErrors === null){
vErrors = [err200];
}
else {
vErrors.push(err200);
}
errors++;
}
}
if(data139.port !== undefined){
let data142 = data139.port;
if(!(((typeof data142 == "number") && (!(data142 % 1) && !isNaN(data142))) && (isFinite(data142)))){
const err201 = {instancePath:instancePath+"/api_servers/" + i17+"/port",schemaPath:"#/properties/api_servers/items/properties/port/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.api_servers.items.properties.port.type,parentSchema:schema31.properties.api_servers.items.properties.port,data:data142};
if(vErrors === null){
vErrors = [err201];
}
else {
vErrors.push(err201);
}
errors++;
}
}
if(data139.env !== undefined){
let data143 = data139.env;
if(data143 && typeof data143 == "object" && !Array.isArray(data143)){
for(const key32 in data143){
let data144 = data143[key32];
if(typeof data144 !== "string"){
const err202 = {instancePath:instancePath+"/api_servers/" + i17+"/env/" + key32.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/api_servers/items/properties/env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.api_servers.items.properties.env.additionalProperties.type,parentSchema:schema31.properties.api_servers.items.properties.env.additionalProperties,data:data144};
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
else {
const err203 = {instancePath:instancePath+"/api_servers/" + i17+"/env",schemaPath:"#/properties/api_servers/items/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.api_servers.items.properties.env.type,parentSchema:schema31.properties.api_servers.items.properties.env,data:data143};
if(vErrors === null){
vErrors = [err203];
}
else {
vErrors.push(err203);
}
errors++;
}
}
}
else {
const err204 = {instancePath:instancePath+"/api_servers/" + i17,schemaPath:"#/properties/api_servers/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.api_servers.items.type,parentSchema:schema31.properties.api_servers.items,data:data139};
if(vErrors === null){
vErrors = [err204];
}
else {
vErrors.push(err204);
}
errors++;
}
}
}
else {
const err205 = {instancePath:instancePath+"/api_servers",schemaPath:"#/properties/api_servers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.api_servers.type,parentSchema:schema31.properties.api_servers,data:data138};
if(vErrors === null){
vErrors = [err205];
}
else {
vErrors.push(err205);
}
errors++;
}
}
if(data.overlays !== undefined){
let data145 = data.overlays;
if(Array.isArray(data145)){
if(data145.length > 100){
const err206 = {instancePath:instancePath+"/overlays",schemaPath:"#/properties/overlays/maxItems",keyword:"maxItems",params:{limit: 100},message:"must NOT have more than 100 items",schema:100,parentSchema:schema31.properties.overlays,data:data145};
if(vErrors === null){
vErrors = [err206];
}
else {
vErrors.push(err206);
}
errors++;
}
const len18 = data145.length;
for(let i18=0; i18<len18; i18++){
let data146 = data145[i18];
if(data146 && typeof data146 == "object" && !Array.isArray(data146)){
if(data146.when === undefined){
const err207 = {instancePath:instancePath+"/overlays/" + i18,schemaPath:"#/properties/overlays/items/required",keyword:"required",params:{missingProperty: "when"},message:"must have required property '"+"when"+"'",schema:schema31.properties.overlays.items.required,parentSchema:schema31.properties.overlays.items,data:data146};
if(vErrors === null){
vErrors = [err207];
}
else {
vErrors.push(err207);
}
errors++;
}
for(const key33 in data146){
if(!(func1.call(schema31.properties.overlays.items.properties, key33))){
const err208 = {instancePath:instancePath+"/overlays/" + i18,schemaPath:"#/properties/overlays/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key33},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.overlays.items,data:data146};
if(vErrors === null){
vErrors = [err208];
}
else {
vErrors.push(err208);
}
errors++;
}
}
if(data146.when !== undefined){
let data147 = data146.when;
if(typeof data147 !== "string"){
const err209 = {instancePath:instancePath+"/overlays/" + i18+"/when",schemaPath:"#/properties/overlays/items/properties/when/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.overlays.items.properties.when.type,parentSchema:schema31.properties.overlays.items.properties.when,data:data147};
if(vErrors === null){
vErrors = [err209];
}
else {
vErrors.push(err209);
}
errors++;
}
}
if(data146.policy !== undefined){
let data148 = data146.policy;
if(typeof data148 !== "string"){
const err210 = {instancePath:instancePath+"/overlays/" + i18+"/policy",schemaPath:"#/properties/policy/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data148};
if(vErrors === null){
vErrors = [err210];
}
else {
vErrors.push(err210);
}
errors++;
}
}
if(data146.pre_script !== undefined){
let data149 = data146.pre_script;
if(typeof data149 !== "string"){
const err211 = {instancePath:instancePath+"/overlays/" + i18+"/pre_script",schemaPath:"#/properties/pre_script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.type,parentSchema:schema33,data:data149};
if(vErrors === null){
vErrors = [err211];
}
else {
vErrors.push(err211);
}
errors++;
}
}
if(data146.post_script !== undefined){
let data150 = data146.post_script;
if(typeof data150 !== "string"){
const err212 = {instancePath:instancePath+"/overlays/" + i18+"/post_script",schemaPath:"#/properties/post_script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema34.type,parentSchema:schema34,data:data150};
if(vErrors === null){
vErrors = [err212];
}
else {
vErrors.push(err212);
}
errors++;
}
}
if(data146.skills !== undefined){
let data151 = data146.skills;
if(Array.isArray(data151)){
const len19 = data151.length;
for(let i19=0; i19<len19; i19++){
let data152 = data151[i19];
if((typeof data152 !== "string") && (!(data152 && typeof data152 == "object" && !Array.isArray(data152)))){
const err213 = {instancePath:instancePath+"/overlays/" + i18+"/skills/" + i19,schemaPath:"#/properties/skills/items/type",keyword:"type",params:{type: schema35.items.type},message:"must be string,object",schema:schema35.items.type,parentSchema:schema35.items,data:data152};
if(vErrors === null){
vErrors = [err213];
}
else {
vErrors.push(err213);
}
errors++;
}
if(data152 && typeof data152 == "object" && !Array.isArray(data152)){
for(const key34 in data152){
let data153 = data152[key34];
if(data153 && typeof data153 == "object" && !Array.isArray(data153)){
for(const key35 in data153){
let data154 = data153[key35];
if((typeof data154 !== "string") && (data154 !== null)){
const err214 = {instancePath:instancePath+"/overlays/" + i18+"/skills/" + i19+"/" + key34.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + key35.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/skills/items/additionalProperties/additionalProperties/type",keyword:"type",params:{type: schema35.items.additionalProperties.additionalProperties.type},message:"must be string,null",schema:schema35.items.additionalProperties.additionalProperties.type,parentSchema:schema35.items.additionalProperties.additionalProperties,data:data154};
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
const err215 = {instancePath:instancePath+"/overlays/" + i18+"/skills/" + i19+"/" + key34.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/skills/items/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema35.items.additionalProperties.type,parentSchema:schema35.items.additionalProperties,data:data153};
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
}
}
else {
const err216 = {instancePath:instancePath+"/overlays/" + i18+"/skills",schemaPath:"#/properties/skills/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema35.type,parentSchema:schema35,data:data151};
if(vErrors === null){
vErrors = [err216];
}
else {
vErrors.push(err216);
}
errors++;
}
}
if(data146.providers !== undefined){
let data155 = data146.providers;
if(Array.isArray(data155)){
const len20 = data155.length;
for(let i20=0; i20<len20; i20++){
let data156 = data155[i20];
if(typeof data156 !== "string"){
const err217 = {instancePath:instancePath+"/overlays/" + i18+"/providers/" + i20,schemaPath:"#/properties/providers/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema36.items.type,parentSchema:schema36.items,data:data156};
if(vErrors === null){
vErrors = [err217];
}
else {
vErrors.push(err217);
}
errors++;
}
}
}
else {
const err218 = {instancePath:instancePath+"/overlays/" + i18+"/providers",schemaPath:"#/properties/providers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema36.type,parentSchema:schema36,data:data155};
if(vErrors === null){
vErrors = [err218];
}
else {
vErrors.push(err218);
}
errors++;
}
}
if(data146.openshell !== undefined){
let data157 = data146.openshell;
if(data157 && typeof data157 == "object" && !Array.isArray(data157)){
for(const key36 in data157){
if(!(key36 === "profiles")){
const err219 = {instancePath:instancePath+"/overlays/" + i18+"/openshell",schemaPath:"#/properties/openshell/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key36},message:"must NOT have additional properties",schema:false,parentSchema:schema37,data:data157};
if(vErrors === null){
vErrors = [err219];
}
else {
vErrors.push(err219);
}
errors++;
}
}
if(data157.profiles !== undefined){
let data158 = data157.profiles;
if(Array.isArray(data158)){
const len21 = data158.length;
for(let i21=0; i21<len21; i21++){
let data159 = data158[i21];
if(typeof data159 !== "string"){
const err220 = {instancePath:instancePath+"/overlays/" + i18+"/openshell/profiles/" + i21,schemaPath:"#/properties/openshell/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema37.properties.profiles.items.type,parentSchema:schema37.properties.profiles.items,data:data159};
if(vErrors === null){
vErrors = [err220];
}
else {
vErrors.push(err220);
}
errors++;
}
}
}
else {
const err221 = {instancePath:instancePath+"/overlays/" + i18+"/openshell/profiles",schemaPath:"#/properties/openshell/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema37.properties.profiles.type,parentSchema:schema37.properties.profiles,data:data158};
if(vErrors === null){
vErrors = [err221];
}
else {
vErrors.push(err221);
}
errors++;
}
}
}
else {
const err222 = {instancePath:instancePath+"/overlays/" + i18+"/openshell",schemaPath:"#/properties/openshell/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema37.type,parentSchema:schema37,data:data157};
if(vErrors === null){
vErrors = [err222];
}
else {
vErrors.push(err222);
}
errors++;
}
}
if(data146.host_files !== undefined){
let data160 = data146.host_files;
if(Array.isArray(data160)){
const len22 = data160.length;
for(let i22=0; i22<len22; i22++){
let data161 = data160[i22];
if(data161 && typeof data161 == "object" && !Array.isArray(data161)){
if(data161.src === undefined){
const err223 = {instancePath:instancePath+"/overlays/" + i18+"/host_files/" + i22,schemaPath:"#/properties/host_files/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema38.items.required,parentSchema:schema38.items,data:data161};
if(vErrors === null){
vErrors = [err223];
}
else {
vErrors.push(err223);
}
errors++;
}
if(data161.dest === undefined){
const err224 = {instancePath:instancePath+"/overlays/" + i18+"/host_files/" + i22,schemaPath:"#/properties/host_files/items/required",keyword:"required",params:{missingProperty: "dest"},message:"must have required property '"+"dest"+"'",schema:schema38.items.required,parentSchema:schema38.items,data:data161};
if(vErrors === null){
vErrors = [err224];
}
else {
vErrors.push(err224);
}
errors++;
}
for(const key37 in data161){
if(!(((((key37 === "src") || (key37 === "dest")) || (key37 === "expand")) || (key37 === "optional")) || (key37 === "allow_durable"))){
const err225 = {instancePath:instancePath+"/overlays/" + i18+"/host_files/" + i22,schemaPath:"#/properties/host_files/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key37},message:"must NOT have additional properties",schema:false,parentSchema:schema38.items,data:data161};
if(vErrors === null){
vErrors = [err225];
}
else {
vErrors.push(err225);
}
errors++;
}
}
if(data161.src !== undefined){
let data162 = data161.src;
if(typeof data162 !== "string"){
const err226 = {instancePath:instancePath+"/overlays/" + i18+"/host_files/" + i22+"/src",schemaPath:"#/properties/host_files/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema38.items.properties.src.type,parentSchema:schema38.items.properties.src,data:data162};
if(vErrors === null){
vErrors = [err226];
}
else {
vErrors.push(err226);
}
errors++;
}
}
if(data161.dest !== undefined){
let data163 = data161.dest;
if(typeof data163 !== "string"){
const err227 = {instancePath:instancePath+"/overlays/" + i18+"/host_files/" + i22+"/dest",schemaPath:"#/properties/host_files/items/properties/dest/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema38.items.properties.dest.type,parentSchema:schema38.items.properties.dest,data:data163};
if(vErrors === null){
vErrors = [err227];
}
else {
vErrors.push(err227);
}
errors++;
}
}
if(data161.expand !== undefined){
let data164 = data161.expand;
if(typeof data164 !== "boolean"){
const err228 = {instancePath:instancePath+"/overlays/" + i18+"/host_files/" + i22+"/expand",schemaPath:"#/properties/host_files/items/properties/expand/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema38.items.properties.expand.type,parentSchema:schema38.items.properties.expand,data:data164};
if(vErrors === null){
vErrors = [err228];
}
else {
vErrors.push(err228);
}
errors++;
}
}
if(data161.optional !== undefined){
let data165 = data161.optional;
if(typeof data165 !== "boolean"){
const err229 = {instancePath:instancePath+"/overlays/" + i18+"/host_files/" + i22+"/optional",schemaPath:"#/properties/host_files/items/properties/optional/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema38.items.properties.optional.type,parentSchema:schema38.items.properties.optional,data:data165};
if(vErrors === null){
vErrors = [err229];
}
else {
vErrors.push(err229);
}
errors++;
}
}
if(data161.allow_durable !== undefined){
let data166 = data161.allow_durable;
if(typeof data166 !== "boolean"){
const err230 = {instancePath:instancePath+"/overlays/" + i18+"/host_files/" + i22+"/allow_durable",schemaPath:"#/properties/host_files/items/properties/allow_durable/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema38.items.properties.allow_durable.type,parentSchema:schema38.items.properties.allow_durable,data:data166};
if(vErrors === null){
vErrors = [err230];
}
else {
vErrors.push(err230);
}
errors++;
}
}
}
else {
const err231 = {instancePath:instancePath+"/overlays/" + i18+"/host_files/" + i22,schemaPath:"#/properties/host_files/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema38.items.type,parentSchema:schema38.items,data:data161};
if(vErrors === null){
vErrors = [err231];
}
else {
vErrors.push(err231);
}
errors++;
}
}
}
else {
const err232 = {instancePath:instancePath+"/overlays/" + i18+"/host_files",schemaPath:"#/properties/host_files/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema38.type,parentSchema:schema38,data:data160};
if(vErrors === null){
vErrors = [err232];
}
else {
vErrors.push(err232);
}
errors++;
}
}
if(data146.env !== undefined){
let data167 = data146.env;
if(data167 && typeof data167 == "object" && !Array.isArray(data167)){
for(const key38 in data167){
if(!((key38 === "runner") || (key38 === "sandbox"))){
const err233 = {instancePath:instancePath+"/overlays/" + i18+"/env",schemaPath:"#/properties/env/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key38},message:"must NOT have additional properties",schema:false,parentSchema:schema39,data:data167};
if(vErrors === null){
vErrors = [err233];
}
else {
vErrors.push(err233);
}
errors++;
}
}
if(data167.runner !== undefined){
let data168 = data167.runner;
if(data168 && typeof data168 == "object" && !Array.isArray(data168)){
for(const key39 in data168){
let data169 = data168[key39];
if(typeof data169 !== "string"){
const err234 = {instancePath:instancePath+"/overlays/" + i18+"/env/runner/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/properties/runner/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema39.properties.runner.additionalProperties.type,parentSchema:schema39.properties.runner.additionalProperties,data:data169};
if(vErrors === null){
vErrors = [err234];
}
else {
vErrors.push(err234);
}
errors++;
}
}
}
else {
const err235 = {instancePath:instancePath+"/overlays/" + i18+"/env/runner",schemaPath:"#/properties/env/properties/runner/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema39.properties.runner.type,parentSchema:schema39.properties.runner,data:data168};
if(vErrors === null){
vErrors = [err235];
}
else {
vErrors.push(err235);
}
errors++;
}
}
if(data167.sandbox !== undefined){
let data170 = data167.sandbox;
if(data170 && typeof data170 == "object" && !Array.isArray(data170)){
for(const key40 in data170){
let data171 = data170[key40];
if(typeof data171 !== "string"){
const err236 = {instancePath:instancePath+"/overlays/" + i18+"/env/sandbox/" + key40.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/properties/sandbox/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema39.properties.sandbox.additionalProperties.type,parentSchema:schema39.properties.sandbox.additionalProperties,data:data171};
if(vErrors === null){
vErrors = [err236];
}
else {
vErrors.push(err236);
}
errors++;
}
}
}
else {
const err237 = {instancePath:instancePath+"/overlays/" + i18+"/env/sandbox",schemaPath:"#/properties/env/properties/sandbox/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema39.properties.sandbox.type,parentSchema:schema39.properties.sandbox,data:data170};
if(vErrors === null){
vErrors = [err237];
}
else {
vErrors.push(err237);
}
errors++;
}
}
}
else {
const err238 = {instancePath:instancePath+"/overlays/" + i18+"/env",schemaPath:"#/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema39.type,parentSchema:schema39,data:data167};
if(vErrors === null){
vErrors = [err238];
}
else {
vErrors.push(err238);
}
errors++;
}
}
if(data146.runner_env !== undefined){
let data172 = data146.runner_env;
if(data172 && typeof data172 == "object" && !Array.isArray(data172)){
for(const key41 in data172){
let data173 = data172[key41];
if(typeof data173 !== "string"){
const err239 = {instancePath:instancePath+"/overlays/" + i18+"/runner_env/" + key41.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/runner_env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema40.additionalProperties.type,parentSchema:schema40.additionalProperties,data:data173};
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
const err240 = {instancePath:instancePath+"/overlays/" + i18+"/runner_env",schemaPath:"#/properties/runner_env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema40.type,parentSchema:schema40,data:data172};
if(vErrors === null){
vErrors = [err240];
}
else {
vErrors.push(err240);
}
errors++;
}
}
if(data146.validation_loop !== undefined){
let data174 = data146.validation_loop;
if(data174 && typeof data174 == "object" && !Array.isArray(data174)){
for(const key42 in data174){
if(!(((((key42 === "schema") || (key42 === "script")) || (key42 === "max_iterations")) || (key42 === "feedback_mode")) || (key42 === "preflight_check"))){
const err241 = {instancePath:instancePath+"/overlays/" + i18+"/validation_loop",schemaPath:"#/properties/validation_loop/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key42},message:"must NOT have additional properties",schema:false,parentSchema:schema41,data:data174};
if(vErrors === null){
vErrors = [err241];
}
else {
vErrors.push(err241);
}
errors++;
}
}
if(data174.schema !== undefined){
let data175 = data174.schema;
if(typeof data175 !== "string"){
const err242 = {instancePath:instancePath+"/overlays/" + i18+"/validation_loop/schema",schemaPath:"#/properties/validation_loop/properties/schema/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema41.properties.schema.type,parentSchema:schema41.properties.schema,data:data175};
if(vErrors === null){
vErrors = [err242];
}
else {
vErrors.push(err242);
}
errors++;
}
}
if(data174.script !== undefined){
let data176 = data174.script;
if(typeof data176 !== "string"){
const err243 = {instancePath:instancePath+"/overlays/" + i18+"/validation_loop/script",schemaPath:"#/properties/validation_loop/properties/script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema41.properties.script.type,parentSchema:schema41.properties.script,data:data176};
if(vErrors === null){
vErrors = [err243];
}
else {
vErrors.push(err243);
}
errors++;
}
}
if(data174.max_iterations !== undefined){
let data177 = data174.max_iterations;
if(!(((typeof data177 == "number") && (!(data177 % 1) && !isNaN(data177))) && (isFinite(data177)))){
const err244 = {instancePath:instancePath+"/overlays/" + i18+"/validation_loop/max_iterations",schemaPath:"#/properties/validation_loop/properties/max_iterations/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema41.properties.max_iterations.type,parentSchema:schema41.properties.max_iterations,data:data177};
if(vErrors === null){
vErrors = [err244];
}
else {
vErrors.push(err244);
}
errors++;
}
if((typeof data177 == "number") && (isFinite(data177))){
if(data177 < 0 || isNaN(data177)){
const err245 = {instancePath:instancePath+"/overlays/" + i18+"/validation_loop/max_iterations",schemaPath:"#/properties/validation_loop/properties/max_iterations/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema41.properties.max_iterations,data:data177};
if(vErrors === null){
vErrors = [err245];
}
else {
vErrors.push(err245);
}
errors++;
}
}
}
if(data174.feedback_mode !== undefined){
let data178 = data174.feedback_mode;
if(typeof data178 !== "string"){
const err246 = {instancePath:instancePath+"/overlays/" + i18+"/validation_loop/feedback_mode",schemaPath:"#/properties/validation_loop/properties/feedback_mode/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema41.properties.feedback_mode.type,parentSchema:schema41.properties.feedback_mode,data:data178};
if(vErrors === null){
vErrors = [err246];
}
else {
vErrors.push(err246);
}
errors++;
}
if(!((data178 === "none") || (data178 === "append"))){
const err247 = {instancePath:instancePath+"/overlays/" + i18+"/validation_loop/feedback_mode",schemaPath:"#/properties/validation_loop/properties/feedback_mode/enum",keyword:"enum",params:{allowedValues: schema41.properties.feedback_mode.enum},message:"must be equal to one of the allowed values",schema:schema41.properties.feedback_mode.enum,parentSchema:schema41.properties.feedback_mode,data:data178};
if(vErrors === null){
vErrors = [err247];
}
else {
vErrors.push(err247);
}
errors++;
}
}
if(data174.preflight_check !== undefined){
let data179 = data174.preflight_check;
if(typeof data179 !== "string"){
const err248 = {instancePath:instancePath+"/overlays/" + i18+"/validation_loop/preflight_check",schemaPath:"#/properties/validation_loop/properties/preflight_check/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema41.properties.preflight_check.type,parentSchema:schema41.properties.preflight_check,data:data179};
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
const err249 = {instancePath:instancePath+"/overlays/" + i18+"/validation_loop",schemaPath:"#/properties/validation_loop/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema41.type,parentSchema:schema41,data:data174};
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
const err250 = {instancePath:instancePath+"/overlays/" + i18,schemaPath:"#/properties/overlays/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.overlays.items.type,parentSchema:schema31.properties.overlays.items,data:data146};
if(vErrors === null){
vErrors = [err250];
}
else {
vErrors.push(err250);
}
errors++;
}
}
}
else {
const err251 = {instancePath:instancePath+"/overlays",schemaPath:"#/properties/overlays/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.overlays.type,parentSchema:schema31.properties.overlays,data:data145};
if(vErrors === null){
vErrors = [err251];
}
else {
vErrors.push(err251);
}
errors++;
}
}
if(data.forge !== undefined){
let data180 = data.forge;
if(data180 && typeof data180 == "object" && !Array.isArray(data180)){
for(const key43 in data180){
let data181 = data180[key43];
if(data181 && typeof data181 == "object" && !Array.isArray(data181)){
for(const key44 in data181){
if(!(func1.call(schema31.properties.forge.additionalProperties.properties, key44))){
const err252 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/forge/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key44},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.forge.additionalProperties,data:data181};
if(vErrors === null){
vErrors = [err252];
}
else {
vErrors.push(err252);
}
errors++;
}
}
if(data181.policy !== undefined){
let data182 = data181.policy;
if(typeof data182 !== "string"){
const err253 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/policy",schemaPath:"#/properties/policy/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data182};
if(vErrors === null){
vErrors = [err253];
}
else {
vErrors.push(err253);
}
errors++;
}
}
if(data181.pre_script !== undefined){
let data183 = data181.pre_script;
if(typeof data183 !== "string"){
const err254 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/pre_script",schemaPath:"#/properties/pre_script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.type,parentSchema:schema33,data:data183};
if(vErrors === null){
vErrors = [err254];
}
else {
vErrors.push(err254);
}
errors++;
}
}
if(data181.post_script !== undefined){
let data184 = data181.post_script;
if(typeof data184 !== "string"){
const err255 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/post_script",schemaPath:"#/properties/post_script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema34.type,parentSchema:schema34,data:data184};
if(vErrors === null){
vErrors = [err255];
}
else {
vErrors.push(err255);
}
errors++;
}
}
if(data181.skills !== undefined){
let data185 = data181.skills;
if(Array.isArray(data185)){
const len23 = data185.length;
for(let i23=0; i23<len23; i23++){
let data186 = data185[i23];
if((typeof data186 !== "string") && (!(data186 && typeof data186 == "object" && !Array.isArray(data186)))){
const err256 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/skills/" + i23,schemaPath:"#/properties/skills/items/type",keyword:"type",params:{type: schema35.items.type},message:"must be string,object",schema:schema35.items.type,parentSchema:schema35.items,data:data186};
if(vErrors === null){
vErrors = [err256];
}
else {
vErrors.push(err256);
}
errors++;
}
if(data186 && typeof data186 == "object" && !Array.isArray(data186)){
for(const key45 in data186){
let data187 = data186[key45];
if(data187 && typeof data187 == "object" && !Array.isArray(data187)){
for(const key46 in data187){
let data188 = data187[key46];
if((typeof data188 !== "string") && (data188 !== null)){
const err257 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/skills/" + i23+"/" + key45.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + key46.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/skills/items/additionalProperties/additionalProperties/type",keyword:"type",params:{type: schema35.items.additionalProperties.additionalProperties.type},message:"must be string,null",schema:schema35.items.additionalProperties.additionalProperties.type,parentSchema:schema35.items.additionalProperties.additionalProperties,data:data188};
if(vErrors === null){
vErrors = [err257];
}
else {
vErrors.push(err257);
}
errors++;
}
}
}
else {
const err258 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/skills/" + i23+"/" + key45.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/skills/items/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema35.items.additionalProperties.type,parentSchema:schema35.items.additionalProperties,data:data187};
if(vErrors === null){
vErrors = [err258];
}
else {
vErrors.push(err258);
}
errors++;
}
}
}
}
}
else {
const err259 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/skills",schemaPath:"#/properties/skills/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema35.type,parentSchema:schema35,data:data185};
if(vErrors === null){
vErrors = [err259];
}
else {
vErrors.push(err259);
}
errors++;
}
}
if(data181.providers !== undefined){
let data189 = data181.providers;
if(Array.isArray(data189)){
const len24 = data189.length;
for(let i24=0; i24<len24; i24++){
let data190 = data189[i24];
if(typeof data190 !== "string"){
const err260 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/providers/" + i24,schemaPath:"#/properties/providers/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema36.items.type,parentSchema:schema36.items,data:data190};
if(vErrors === null){
vErrors = [err260];
}
else {
vErrors.push(err260);
}
errors++;
}
}
}
else {
const err261 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/providers",schemaPath:"#/properties/providers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema36.type,parentSchema:schema36,data:data189};
if(vErrors === null){
vErrors = [err261];
}
else {
vErrors.push(err261);
}
errors++;
}
}
if(data181.openshell !== undefined){
let data191 = data181.openshell;
if(data191 && typeof data191 == "object" && !Array.isArray(data191)){
for(const key47 in data191){
if(!(key47 === "profiles")){
const err262 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/openshell",schemaPath:"#/properties/openshell/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key47},message:"must NOT have additional properties",schema:false,parentSchema:schema37,data:data191};
if(vErrors === null){
vErrors = [err262];
}
else {
vErrors.push(err262);
}
errors++;
}
}
if(data191.profiles !== undefined){
let data192 = data191.profiles;
if(Array.isArray(data192)){
const len25 = data192.length;
for(let i25=0; i25<len25; i25++){
let data193 = data192[i25];
if(typeof data193 !== "string"){
const err263 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/openshell/profiles/" + i25,schemaPath:"#/properties/openshell/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema37.properties.profiles.items.type,parentSchema:schema37.properties.profiles.items,data:data193};
if(vErrors === null){
vErrors = [err263];
}
else {
vErrors.push(err263);
}
errors++;
}
}
}
else {
const err264 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/openshell/profiles",schemaPath:"#/properties/openshell/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema37.properties.profiles.type,parentSchema:schema37.properties.profiles,data:data192};
if(vErrors === null){
vErrors = [err264];
}
else {
vErrors.push(err264);
}
errors++;
}
}
}
else {
const err265 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/openshell",schemaPath:"#/properties/openshell/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema37.type,parentSchema:schema37,data:data191};
if(vErrors === null){
vErrors = [err265];
}
else {
vErrors.push(err265);
}
errors++;
}
}
if(data181.host_files !== undefined){
let data194 = data181.host_files;
if(Array.isArray(data194)){
const len26 = data194.length;
for(let i26=0; i26<len26; i26++){
let data195 = data194[i26];
if(data195 && typeof data195 == "object" && !Array.isArray(data195)){
if(data195.src === undefined){
const err266 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files/" + i26,schemaPath:"#/properties/host_files/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema38.items.required,parentSchema:schema38.items,data:data195};
if(vErrors === null){
vErrors = [err266];
}
else {
vErrors.push(err266);
}
errors++;
}
if(data195.dest === undefined){
const err267 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files/" + i26,schemaPath:"#/properties/host_files/items/required",keyword:"required",params:{missingProperty: "dest"},message:"must have required property '"+"dest"+"'",schema:schema38.items.required,parentSchema:schema38.items,data:data195};
if(vErrors === null){
vErrors = [err267];
}
else {
vErrors.push(err267);
}
errors++;
}
for(const key48 in data195){
if(!(((((key48 === "src") || (key48 === "dest")) || (key48 === "expand")) || (key48 === "optional")) || (key48 === "allow_durable"))){
const err268 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files/" + i26,schemaPath:"#/properties/host_files/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key48},message:"must NOT have additional properties",schema:false,parentSchema:schema38.items,data:data195};
if(vErrors === null){
vErrors = [err268];
}
else {
vErrors.push(err268);
}
errors++;
}
}
if(data195.src !== undefined){
let data196 = data195.src;
if(typeof data196 !== "string"){
const err269 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files/" + i26+"/src",schemaPath:"#/properties/host_files/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema38.items.properties.src.type,parentSchema:schema38.items.properties.src,data:data196};
if(vErrors === null){
vErrors = [err269];
}
else {
vErrors.push(err269);
}
errors++;
}
}
if(data195.dest !== undefined){
let data197 = data195.dest;
if(typeof data197 !== "string"){
const err270 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files/" + i26+"/dest",schemaPath:"#/properties/host_files/items/properties/dest/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema38.items.properties.dest.type,parentSchema:schema38.items.properties.dest,data:data197};
if(vErrors === null){
vErrors = [err270];
}
else {
vErrors.push(err270);
}
errors++;
}
}
if(data195.expand !== undefined){
let data198 = data195.expand;
if(typeof data198 !== "boolean"){
const err271 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files/" + i26+"/expand",schemaPath:"#/properties/host_files/items/properties/expand/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema38.items.properties.expand.type,parentSchema:schema38.items.properties.expand,data:data198};
if(vErrors === null){
vErrors = [err271];
}
else {
vErrors.push(err271);
}
errors++;
}
}
if(data195.optional !== undefined){
let data199 = data195.optional;
if(typeof data199 !== "boolean"){
const err272 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files/" + i26+"/optional",schemaPath:"#/properties/host_files/items/properties/optional/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema38.items.properties.optional.type,parentSchema:schema38.items.properties.optional,data:data199};
if(vErrors === null){
vErrors = [err272];
}
else {
vErrors.push(err272);
}
errors++;
}
}
if(data195.allow_durable !== undefined){
let data200 = data195.allow_durable;
if(typeof data200 !== "boolean"){
const err273 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files/" + i26+"/allow_durable",schemaPath:"#/properties/host_files/items/properties/allow_durable/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema38.items.properties.allow_durable.type,parentSchema:schema38.items.properties.allow_durable,data:data200};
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
const err274 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files/" + i26,schemaPath:"#/properties/host_files/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema38.items.type,parentSchema:schema38.items,data:data195};
if(vErrors === null){
vErrors = [err274];
}
else {
vErrors.push(err274);
}
errors++;
}
}
}
else {
const err275 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files",schemaPath:"#/properties/host_files/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema38.type,parentSchema:schema38,data:data194};
if(vErrors === null){
vErrors = [err275];
}
else {
vErrors.push(err275);
}
errors++;
}
}
if(data181.env !== undefined){
let data201 = data181.env;
if(data201 && typeof data201 == "object" && !Array.isArray(data201)){
for(const key49 in data201){
if(!((key49 === "runner") || (key49 === "sandbox"))){
const err276 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/env",schemaPath:"#/properties/env/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key49},message:"must NOT have additional properties",schema:false,parentSchema:schema39,data:data201};
if(vErrors === null){
vErrors = [err276];
}
else {
vErrors.push(err276);
}
errors++;
}
}
if(data201.runner !== undefined){
let data202 = data201.runner;
if(data202 && typeof data202 == "object" && !Array.isArray(data202)){
for(const key50 in data202){
let data203 = data202[key50];
if(typeof data203 !== "string"){
const err277 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/runner/" + key50.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/properties/runner/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema39.properties.runner.additionalProperties.type,parentSchema:schema39.properties.runner.additionalProperties,data:data203};
if(vErrors === null){
vErrors = [err277];
}
else {
vErrors.push(err277);
}
errors++;
}
}
}
else {
const err278 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/runner",schemaPath:"#/properties/env/properties/runner/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema39.properties.runner.type,parentSchema:schema39.properties.runner,data:data202};
if(vErrors === null){
vErrors = [err278];
}
else {
vErrors.push(err278);
}
errors++;
}
}
if(data201.sandbox !== undefined){
let data204 = data201.sandbox;
if(data204 && typeof data204 == "object" && !Array.isArray(data204)){
for(const key51 in data204){
let data205 = data204[key51];
if(typeof data205 !== "string"){
const err279 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/sandbox/" + key51.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/properties/sandbox/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema39.properties.sandbox.additionalProperties.type,parentSchema:schema39.properties.sandbox.additionalProperties,data:data205};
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
const err280 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/sandbox",schemaPath:"#/properties/env/properties/sandbox/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema39.properties.sandbox.type,parentSchema:schema39.properties.sandbox,data:data204};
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
const err281 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/env",schemaPath:"#/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema39.type,parentSchema:schema39,data:data201};
if(vErrors === null){
vErrors = [err281];
}
else {
vErrors.push(err281);
}
errors++;
}
}
if(data181.runner_env !== undefined){
let data206 = data181.runner_env;
if(data206 && typeof data206 == "object" && !Array.isArray(data206)){
for(const key52 in data206){
let data207 = data206[key52];
if(typeof data207 !== "string"){
const err282 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/runner_env/" + key52.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/runner_env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema40.additionalProperties.type,parentSchema:schema40.additionalProperties,data:data207};
if(vErrors === null){
vErrors = [err282];
}
else {
vErrors.push(err282);
}
errors++;
}
}
}
else {
const err283 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/runner_env",schemaPath:"#/properties/runner_env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema40.type,parentSchema:schema40,data:data206};
if(vErrors === null){
vErrors = [err283];
}
else {
vErrors.push(err283);
}
errors++;
}
}
if(data181.validation_loop !== undefined){
let data208 = data181.validation_loop;
if(data208 && typeof data208 == "object" && !Array.isArray(data208)){
for(const key53 in data208){
if(!(((((key53 === "schema") || (key53 === "script")) || (key53 === "max_iterations")) || (key53 === "feedback_mode")) || (key53 === "preflight_check"))){
const err284 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/validation_loop",schemaPath:"#/properties/validation_loop/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key53},message:"must NOT have additional properties",schema:false,parentSchema:schema41,data:data208};
if(vErrors === null){
vErrors = [err284];
}
else {
vErrors.push(err284);
}
errors++;
}
}
if(data208.schema !== undefined){
let data209 = data208.schema;
if(typeof data209 !== "string"){
const err285 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/validation_loop/schema",schemaPath:"#/properties/validation_loop/properties/schema/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema41.properties.schema.type,parentSchema:schema41.properties.schema,data:data209};
if(vErrors === null){
vErrors = [err285];
}
else {
vErrors.push(err285);
}
errors++;
}
}
if(data208.script !== undefined){
let data210 = data208.script;
if(typeof data210 !== "string"){
const err286 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/validation_loop/script",schemaPath:"#/properties/validation_loop/properties/script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema41.properties.script.type,parentSchema:schema41.properties.script,data:data210};
if(vErrors === null){
vErrors = [err286];
}
else {
vErrors.push(err286);
}
errors++;
}
}
if(data208.max_iterations !== undefined){
let data211 = data208.max_iterations;
if(!(((typeof data211 == "number") && (!(data211 % 1) && !isNaN(data211))) && (isFinite(data211)))){
const err287 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/validation_loop/max_iterations",schemaPath:"#/properties/validation_loop/properties/max_iterations/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema41.properties.max_iterations.type,parentSchema:schema41.properties.max_iterations,data:data211};
if(vErrors === null){
vErrors = [err287];
}
else {
vErrors.push(err287);
}
errors++;
}
if((typeof data211 == "number") && (isFinite(data211))){
if(data211 < 0 || isNaN(data211)){
const err288 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/validation_loop/max_iterations",schemaPath:"#/properties/validation_loop/properties/max_iterations/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema41.properties.max_iterations,data:data211};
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
if(data208.feedback_mode !== undefined){
let data212 = data208.feedback_mode;
if(typeof data212 !== "string"){
const err289 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/validation_loop/feedback_mode",schemaPath:"#/properties/validation_loop/properties/feedback_mode/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema41.properties.feedback_mode.type,parentSchema:schema41.properties.feedback_mode,data:data212};
if(vErrors === null){
vErrors = [err289];
}
else {
vErrors.push(err289);
}
errors++;
}
if(!((data212 === "none") || (data212 === "append"))){
const err290 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/validation_loop/feedback_mode",schemaPath:"#/properties/validation_loop/properties/feedback_mode/enum",keyword:"enum",params:{allowedValues: schema41.properties.feedback_mode.enum},message:"must be equal to one of the allowed values",schema:schema41.properties.feedback_mode.enum,parentSchema:schema41.properties.feedback_mode,data:data212};
if(vErrors === null){
vErrors = [err290];
}
else {
vErrors.push(err290);
}
errors++;
}
}
if(data208.preflight_check !== undefined){
let data213 = data208.preflight_check;
if(typeof data213 !== "string"){
const err291 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/validation_loop/preflight_check",schemaPath:"#/properties/validation_loop/properties/preflight_check/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema41.properties.preflight_check.type,parentSchema:schema41.properties.preflight_check,data:data213};
if(vErrors === null){
vErrors = [err291];
}
else {
vErrors.push(err291);
}
errors++;
}
}
}
else {
const err292 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1")+"/validation_loop",schemaPath:"#/properties/validation_loop/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema41.type,parentSchema:schema41,data:data208};
if(vErrors === null){
vErrors = [err292];
}
else {
vErrors.push(err292);
}
errors++;
}
}
}
else {
const err293 = {instancePath:instancePath+"/forge/" + key43.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/forge/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.forge.additionalProperties.type,parentSchema:schema31.properties.forge.additionalProperties,data:data181};
if(vErrors === null){
vErrors = [err293];
}
else {
vErrors.push(err293);
}
errors++;
}
}
}
else {
const err294 = {instancePath:instancePath+"/forge",schemaPath:"#/properties/forge/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.forge.type,parentSchema:schema31.properties.forge,data:data180};
if(vErrors === null){
vErrors = [err294];
}
else {
vErrors.push(err294);
}
errors++;
}
}
}
else {
const err295 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err295];
}
else {
vErrors.push(err295);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
