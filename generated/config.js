// Generated from schemas/config.schema.json by `npm run generate`.
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"ConfigFile","description":".fullsend/config.yaml, and config.base.yaml beneath it. Every key is optional.","type":"object","additionalProperties":false,"properties":{"version":{"description":"The version of this format.","type":"string","enum":["1"]},"forge":{"description":"Where the repository is hosted. Detected when absent.","type":"string","enum":["github","gitlab"]},"kill_switch":{"description":"Stops every agent, custom ones included.","type":"boolean","default":false},"runtime":{"description":"The agent CLI that runs in the sandbox.","type":"string","enum":["claude","dummy","pi","codex","opencode","dummy-playback"],"default":"claude"},"sandbox":{"description":"The sandbox for every run, in place of the default of the workflow or command.","type":"string","enum":["embedded","openshell"]},"workflow":{"description":"The workflow file that hand-offs dispatch, when it is not the running one.","type":"string","examples":["fullsend.yml"]},"roles":{"description":"The roles whose built-in agents may run; all of them when absent, none when empty. Code and fix need coder. fullsend allows retro and prioritize.","type":"array","items":{"type":"string","enum":["triage","coder","review","fix","retro","prioritize","fullsend","e2e"]}},"agents":{"description":"Registers custom agents, and tunes, replaces or disables built-in ones.","type":"array","items":{"description":"The path of a harness, or a map of settings.","type":["string","object"],"additionalProperties":false,"properties":{"name":{"description":"The agent's name, in any case. Defaults to the source's file name without its extension.","type":"string","pattern":"^[a-zA-Z0-9][a-zA-Z0-9_-]*$","examples":["docs-check"]},"source":{"description":"The harness file: relative to .fullsend, or a URL with #sha256=. A built-in agent needs none.","type":"string"},"enabled":{"description":"False stops this agent.","type":"boolean","default":true},"ref":{"description":"The branch or tag that a remote source follows when it is updated.","type":"string"},"runtime":{"description":"The agent CLI for this agent, in place of the repository's.","type":"string","enum":["claude","dummy","pi","codex","opencode","dummy-playback"]},"model":{"description":"The model, in place of the harness's.","type":"string"},"effort":{"description":"How hard the model thinks, in place of the harness's setting.","type":"string","enum":["low","medium","high","xhigh","max"]},"trigger":{"description":"A CEL expression over `event` that decides when the agent starts. Not for code or fix.","type":"string"},"subagents":{"description":"The model of each sub-agent, by name. `default` covers the rest; null removes an inherited key.","type":"object","additionalProperties":{"type":["string","null"]}},"harness":{"description":"Harness keys merged over the agent's harness, as a child's are.","type":"object","additionalProperties":true}}},"maxItems":500},"trusted_bots":{"description":"Apps that count as fullsend's own: their labels, pushes and change requests start agents.","type":"array","items":{"type":"string","examples":["my-app[bot]"]}},"fix_on":{"description":"What starts an automatic fix: a change request by the review agent, a failed CI run, or a change request by a person with write access.","type":"array","items":{"type":"string","enum":["review","ci","maintainer-review"]},"default":["review","ci"]},"review":{"description":"Settings of the review agent.","type":"object","additionalProperties":false,"properties":{"ignore":{"description":"Patterns of paths that a review lists but does not read.","type":"array","items":{"type":"string"}}}},"sign_off":{"description":"Adds a Signed-off-by line to the commits that agents make.","type":"boolean","default":false},"keep_history":{"description":"Result comments keep their earlier text, folded.","type":"boolean","default":true},"status_notifications":{"description":"How a run reports its start and its end.","type":"object","additionalProperties":false,"properties":{"comment":{"description":"Status comments.","type":"object","additionalProperties":false,"properties":{"start":{"description":"Comment when a run starts.","type":"string","enum":["enabled","disabled"],"default":"enabled"},"completion":{"description":"Comment when a run ends. on_failure also drops the start comment.","type":"string","enum":["enabled","on_failure","disabled"],"default":"enabled"}}},"reaction":{"description":"Reactions on the command, or on the issue or pull request.","type":"object","additionalProperties":false,"properties":{"start":{"description":"React when a run starts.","type":"string","enum":["enabled","disabled"],"default":"disabled"},"completion":{"description":"React when a run ends.","type":"string","enum":["enabled","on_failure","disabled"],"default":"disabled"}}}}},"authorization":{"description":"Sources of access besides the forge's permissions. Read from config.yaml only.","type":"array","items":{"type":"object","additionalProperties":false,"required":["provider"],"properties":{"provider":{"description":"owners_file gives the approvers in the root OWNERS file write access, and its reviewers triage access.","type":"string","enum":["owners_file","jira"]},"write":{"description":"For jira: who has write access.","type":"object","additionalProperties":false,"properties":{"accounts":{"description":"Jira account ids.","type":"array","items":{"type":"string"}}}},"triage":{"description":"For jira: who has triage access.","type":"object","additionalProperties":false,"properties":{"accounts":{"description":"Jira account ids.","type":"array","items":{"type":"string"}}}},"labels":{"description":"For jira: whose label changes count.","type":"string"}}}},"create_issues":{"description":"Where agents may file issues. The same as tracker.github.allowed_targets.","type":"object","additionalProperties":false,"properties":{"allow_targets":{"description":"Allowed besides this repository.","type":"object","additionalProperties":false,"properties":{"orgs":{"description":"Every repository of these owners.","type":"array","items":{"type":"string"}},"repos":{"description":"Single repositories, as owner/name.","type":"array","items":{"type":"string","pattern":"^[^/\\s]+/\\S+$","examples":["acme/widgets"]}}}}}},"tracker":{"description":"The issue tracker: its name, or a map from its name to its settings.","type":["string","object"],"additionalProperties":false,"properties":{"github":{"description":"GitHub issues.","type":"object","additionalProperties":false,"properties":{"allowed_targets":{"description":"Where agents may file issues, besides this repository.","type":"object","additionalProperties":false,"properties":{"orgs":{"description":"Every repository of these owners.","type":"array","items":{"type":"string"}},"repos":{"description":"Single repositories, as owner/name.","type":"array","items":{"type":"string","pattern":"^[^/\\s]+/\\S+$","examples":["acme/widgets"]}}}}}},"gitlab":{"description":"GitLab issues.","type":"object","additionalProperties":false,"properties":{"allowed_targets":{"description":"Where agents may file issues, besides this project.","type":"object","additionalProperties":false,"properties":{"groups":{"description":"Every project of these groups.","type":"array","items":{"type":"string"}},"repos":{"description":"Single repositories, as owner/name.","type":"array","items":{"type":"string","pattern":"^[^/\\s]+/\\S+$","examples":["acme/widgets"]}}}}}},"jira":{"description":"Jira issues.","type":"object","additionalProperties":false,"properties":{"base_url":{"description":"The site's address.","type":"string"},"api_url":{"description":"The API's address, if it differs.","type":"string"},"project":{"description":"The project's key.","type":"string"},"allowed_targets":{"description":"Where agents may file issues.","type":"object","additionalProperties":false,"properties":{"projects":{"description":"Project keys.","type":"array","items":{"type":"string"}}}},"poll":{"description":"Polling for changes.","type":"object","additionalProperties":false,"properties":{"enabled":{"description":"Whether to poll.","type":"boolean"},"query":{"description":"The JQL query that selects issues.","type":"string"}}}}}},"pattern":"^(github|gitlab|jira)$","examples":["github"]},"allowed_remote_resources":{"description":"URL prefixes from which harnesses and their files may come. Adds to the inherited list; an empty list allows none.","type":"array","items":{"type":"string"}},"mint_url":{"description":"The address of the token mint. Only the reusable workflows use it, and only when their inputs name no identity.","type":"string"},"budget":{"description":"Caps on what the models may cost, in US dollars.","type":"object","additionalProperties":false,"properties":{"run":{"description":"For one run. Default: 10.","type":"number","minimum":0},"issue":{"description":"For an issue and its pull requests together. Default: 40.","type":"number","minimum":0},"day":{"description":"For the repository, over the last 24 hours. Default: 100.","type":"number","minimum":0},"tokens":{"description":"For one run of a model with no known price. Default: 10000000.","type":"integer","minimum":1},"prices":{"title":"OwnPrices","description":"Dollars for a million tokens, by provider/id. They add to the built-in prices, or replace them.","type":"object","additionalProperties":{"type":"object","additionalProperties":false,"required":["input","output"],"properties":{"input":{"description":"For input.","type":"number","minimum":0},"output":{"description":"For output, thinking included.","type":"number","minimum":0},"cache_read":{"description":"For input read from the cache. Default: as input.","type":"number","minimum":0},"cache_write":{"description":"For input written to the cache. Default: as input.","type":"number","minimum":0}}}}}},"inference":{"description":"Who serves the models, and how the job signs in.","type":"object","additionalProperties":false,"properties":{"provider":{"description":"The provider of a model that names none.","type":"string"},"project":{"description":"The Google Cloud project, for Vertex.","type":"string"},"region":{"description":"The Google Cloud region, for Vertex. Default: global.","type":"string"},"bedrock":{"description":"Claude on AWS.","type":"object","additionalProperties":false,"properties":{"role":{"description":"The ARN of the role that the job assumes.","type":"string"},"region":{"description":"Default: AWS_REGION, or us-east-1.","type":"string"}}},"wif_provider":{"description":"The workload identity provider that the job signs in through.","type":"string"},"openai":{"description":"Workload identity for OpenAI.","type":"object","additionalProperties":false,"properties":{"audience":{"description":"The identity token's audience.","type":"string"},"identity_provider_id":{"description":"The identity provider.","type":"string"},"service_account_id":{"description":"The service account.","type":"string"}}},"gateway":{"description":"A gateway in front of the models.","type":"object","additionalProperties":false,"properties":{"url":{"description":"Its address.","type":"string"},"audience":{"description":"The identity token's audience.","type":"string"},"auth":{"description":"How the job signs in to it. Default: oidc if there is an audience, else the key if one is set.","enum":["oidc","api-key"]},"messages_auth_header":{"description":"The header that carries the key on the Messages API.","enum":["authorization","x-api-key"]},"api":{"description":"The API that it speaks. Default: whichever the runtime prefers.","enum":["openai-completions","anthropic-messages","openai-responses"]},"models":{"description":"Models that speak another API, by id.","type":"object","additionalProperties":{"type":"object","additionalProperties":false,"properties":{"api":{"description":"The API for this model.","enum":["openai-completions","anthropic-messages","openai-responses"]}}}}}}}},"models":{"description":"Model names.","type":"object","additionalProperties":false,"properties":{"aliases":{"description":"The model id, or provider/id, behind each short name.","type":"object","additionalProperties":false,"properties":{"opus":{"description":"The model that opus stands for.","type":"string"},"sonnet":{"description":"The model that sonnet stands for.","type":"string"},"haiku":{"description":"The model that haiku stands for.","type":"string"},"fable":{"description":"The model that fable stands for.","type":"string"}}}}},"artifacts":{"description":"What a run uploads.","type":"object","additionalProperties":false,"properties":{"content":{"description":"How much of a run is uploaded.","type":"string","enum":["all","metadata","none"]},"by_source":{"description":"The same, by the system that the event came from.","type":"object","additionalProperties":{"type":"string","enum":["all","metadata","none"]}}}},"progress":{"description":"What a run prints as it works.","type":"object","additionalProperties":false,"properties":{"verbosity":{"description":"How much is printed.","type":"string","enum":["full","tools","quiet"]},"by_source":{"description":"The same, by the system that the event came from.","type":"object","additionalProperties":{"type":"string","enum":["full","tools","quiet"]}}}},"trace_context":{"description":"How a trace is joined to an outer one."}}};
const func1 = Object.prototype.hasOwnProperty;
const pattern4 = new RegExp("^[a-zA-Z0-9][a-zA-Z0-9_-]*$", "u");
const pattern5 = new RegExp("^[^/\\s]+/\\S+$", "u");
const pattern6 = new RegExp("^(github|gitlab|jira)$", "u");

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
if(!((((((data3 === "claude") || (data3 === "dummy")) || (data3 === "pi")) || (data3 === "codex")) || (data3 === "opencode")) || (data3 === "dummy-playback"))){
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
if(data.sandbox !== undefined){
let data4 = data.sandbox;
if(typeof data4 !== "string"){
const err8 = {instancePath:instancePath+"/sandbox",schemaPath:"#/properties/sandbox/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.sandbox.type,parentSchema:schema31.properties.sandbox,data:data4};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(!((data4 === "embedded") || (data4 === "openshell"))){
const err9 = {instancePath:instancePath+"/sandbox",schemaPath:"#/properties/sandbox/enum",keyword:"enum",params:{allowedValues: schema31.properties.sandbox.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.sandbox.enum,parentSchema:schema31.properties.sandbox,data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.workflow !== undefined){
let data5 = data.workflow;
if(typeof data5 !== "string"){
const err10 = {instancePath:instancePath+"/workflow",schemaPath:"#/properties/workflow/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.workflow.type,parentSchema:schema31.properties.workflow,data:data5};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.roles !== undefined){
let data6 = data.roles;
if(Array.isArray(data6)){
const len0 = data6.length;
for(let i0=0; i0<len0; i0++){
let data7 = data6[i0];
if(typeof data7 !== "string"){
const err11 = {instancePath:instancePath+"/roles/" + i0,schemaPath:"#/properties/roles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.roles.items.type,parentSchema:schema31.properties.roles.items,data:data7};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(!((((((((data7 === "triage") || (data7 === "coder")) || (data7 === "review")) || (data7 === "fix")) || (data7 === "retro")) || (data7 === "prioritize")) || (data7 === "fullsend")) || (data7 === "e2e"))){
const err12 = {instancePath:instancePath+"/roles/" + i0,schemaPath:"#/properties/roles/items/enum",keyword:"enum",params:{allowedValues: schema31.properties.roles.items.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.roles.items.enum,parentSchema:schema31.properties.roles.items,data:data7};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
}
else {
const err13 = {instancePath:instancePath+"/roles",schemaPath:"#/properties/roles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.roles.type,parentSchema:schema31.properties.roles,data:data6};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data.agents !== undefined){
let data8 = data.agents;
if(Array.isArray(data8)){
if(data8.length > 500){
const err14 = {instancePath:instancePath+"/agents",schemaPath:"#/properties/agents/maxItems",keyword:"maxItems",params:{limit: 500},message:"must NOT have more than 500 items",schema:500,parentSchema:schema31.properties.agents,data:data8};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const len1 = data8.length;
for(let i1=0; i1<len1; i1++){
let data9 = data8[i1];
if((typeof data9 !== "string") && (!(data9 && typeof data9 == "object" && !Array.isArray(data9)))){
const err15 = {instancePath:instancePath+"/agents/" + i1,schemaPath:"#/properties/agents/items/type",keyword:"type",params:{type: schema31.properties.agents.items.type},message:"must be string,object",schema:schema31.properties.agents.items.type,parentSchema:schema31.properties.agents.items,data:data9};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
for(const key1 in data9){
if(!(func1.call(schema31.properties.agents.items.properties, key1))){
const err16 = {instancePath:instancePath+"/agents/" + i1,schemaPath:"#/properties/agents/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.agents.items,data:data9};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data9.name !== undefined){
let data10 = data9.name;
if(typeof data10 === "string"){
if(!pattern4.test(data10)){
const err17 = {instancePath:instancePath+"/agents/" + i1+"/name",schemaPath:"#/properties/agents/items/properties/name/pattern",keyword:"pattern",params:{pattern: "^[a-zA-Z0-9][a-zA-Z0-9_-]*$"},message:"must match pattern \""+"^[a-zA-Z0-9][a-zA-Z0-9_-]*$"+"\"",schema:"^[a-zA-Z0-9][a-zA-Z0-9_-]*$",parentSchema:schema31.properties.agents.items.properties.name,data:data10};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
else {
const err18 = {instancePath:instancePath+"/agents/" + i1+"/name",schemaPath:"#/properties/agents/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.agents.items.properties.name.type,parentSchema:schema31.properties.agents.items.properties.name,data:data10};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data9.source !== undefined){
let data11 = data9.source;
if(typeof data11 !== "string"){
const err19 = {instancePath:instancePath+"/agents/" + i1+"/source",schemaPath:"#/properties/agents/items/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.agents.items.properties.source.type,parentSchema:schema31.properties.agents.items.properties.source,data:data11};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data9.enabled !== undefined){
let data12 = data9.enabled;
if(typeof data12 !== "boolean"){
const err20 = {instancePath:instancePath+"/agents/" + i1+"/enabled",schemaPath:"#/properties/agents/items/properties/enabled/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.agents.items.properties.enabled.type,parentSchema:schema31.properties.agents.items.properties.enabled,data:data12};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data9.ref !== undefined){
let data13 = data9.ref;
if(typeof data13 !== "string"){
const err21 = {instancePath:instancePath+"/agents/" + i1+"/ref",schemaPath:"#/properties/agents/items/properties/ref/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.agents.items.properties.ref.type,parentSchema:schema31.properties.agents.items.properties.ref,data:data13};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
if(data9.runtime !== undefined){
let data14 = data9.runtime;
if(typeof data14 !== "string"){
const err22 = {instancePath:instancePath+"/agents/" + i1+"/runtime",schemaPath:"#/properties/agents/items/properties/runtime/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.agents.items.properties.runtime.type,parentSchema:schema31.properties.agents.items.properties.runtime,data:data14};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
if(!((((((data14 === "claude") || (data14 === "dummy")) || (data14 === "pi")) || (data14 === "codex")) || (data14 === "opencode")) || (data14 === "dummy-playback"))){
const err23 = {instancePath:instancePath+"/agents/" + i1+"/runtime",schemaPath:"#/properties/agents/items/properties/runtime/enum",keyword:"enum",params:{allowedValues: schema31.properties.agents.items.properties.runtime.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.agents.items.properties.runtime.enum,parentSchema:schema31.properties.agents.items.properties.runtime,data:data14};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data9.model !== undefined){
let data15 = data9.model;
if(typeof data15 !== "string"){
const err24 = {instancePath:instancePath+"/agents/" + i1+"/model",schemaPath:"#/properties/agents/items/properties/model/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.agents.items.properties.model.type,parentSchema:schema31.properties.agents.items.properties.model,data:data15};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
if(data9.effort !== undefined){
let data16 = data9.effort;
if(typeof data16 !== "string"){
const err25 = {instancePath:instancePath+"/agents/" + i1+"/effort",schemaPath:"#/properties/agents/items/properties/effort/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.agents.items.properties.effort.type,parentSchema:schema31.properties.agents.items.properties.effort,data:data16};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
if(!(((((data16 === "low") || (data16 === "medium")) || (data16 === "high")) || (data16 === "xhigh")) || (data16 === "max"))){
const err26 = {instancePath:instancePath+"/agents/" + i1+"/effort",schemaPath:"#/properties/agents/items/properties/effort/enum",keyword:"enum",params:{allowedValues: schema31.properties.agents.items.properties.effort.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.agents.items.properties.effort.enum,parentSchema:schema31.properties.agents.items.properties.effort,data:data16};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data9.trigger !== undefined){
let data17 = data9.trigger;
if(typeof data17 !== "string"){
const err27 = {instancePath:instancePath+"/agents/" + i1+"/trigger",schemaPath:"#/properties/agents/items/properties/trigger/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.agents.items.properties.trigger.type,parentSchema:schema31.properties.agents.items.properties.trigger,data:data17};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data9.subagents !== undefined){
let data18 = data9.subagents;
if(data18 && typeof data18 == "object" && !Array.isArray(data18)){
for(const key2 in data18){
let data19 = data18[key2];
if((typeof data19 !== "string") && (data19 !== null)){
const err28 = {instancePath:instancePath+"/agents/" + i1+"/subagents/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/agents/items/properties/subagents/additionalProperties/type",keyword:"type",params:{type: schema31.properties.agents.items.properties.subagents.additionalProperties.type},message:"must be string,null",schema:schema31.properties.agents.items.properties.subagents.additionalProperties.type,parentSchema:schema31.properties.agents.items.properties.subagents.additionalProperties,data:data19};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
}
else {
const err29 = {instancePath:instancePath+"/agents/" + i1+"/subagents",schemaPath:"#/properties/agents/items/properties/subagents/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.agents.items.properties.subagents.type,parentSchema:schema31.properties.agents.items.properties.subagents,data:data18};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
if(data9.harness !== undefined){
let data20 = data9.harness;
if(data20 && typeof data20 == "object" && !Array.isArray(data20)){
}
else {
const err30 = {instancePath:instancePath+"/agents/" + i1+"/harness",schemaPath:"#/properties/agents/items/properties/harness/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.agents.items.properties.harness.type,parentSchema:schema31.properties.agents.items.properties.harness,data:data20};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
}
}
}
else {
const err31 = {instancePath:instancePath+"/agents",schemaPath:"#/properties/agents/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.agents.type,parentSchema:schema31.properties.agents,data:data8};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
if(data.trusted_bots !== undefined){
let data21 = data.trusted_bots;
if(Array.isArray(data21)){
const len2 = data21.length;
for(let i2=0; i2<len2; i2++){
let data22 = data21[i2];
if(typeof data22 !== "string"){
const err32 = {instancePath:instancePath+"/trusted_bots/" + i2,schemaPath:"#/properties/trusted_bots/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.trusted_bots.items.type,parentSchema:schema31.properties.trusted_bots.items,data:data22};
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
else {
const err33 = {instancePath:instancePath+"/trusted_bots",schemaPath:"#/properties/trusted_bots/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.trusted_bots.type,parentSchema:schema31.properties.trusted_bots,data:data21};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
if(data.fix_on !== undefined){
let data23 = data.fix_on;
if(Array.isArray(data23)){
const len3 = data23.length;
for(let i3=0; i3<len3; i3++){
let data24 = data23[i3];
if(typeof data24 !== "string"){
const err34 = {instancePath:instancePath+"/fix_on/" + i3,schemaPath:"#/properties/fix_on/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.fix_on.items.type,parentSchema:schema31.properties.fix_on.items,data:data24};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
if(!(((data24 === "review") || (data24 === "ci")) || (data24 === "maintainer-review"))){
const err35 = {instancePath:instancePath+"/fix_on/" + i3,schemaPath:"#/properties/fix_on/items/enum",keyword:"enum",params:{allowedValues: schema31.properties.fix_on.items.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.fix_on.items.enum,parentSchema:schema31.properties.fix_on.items,data:data24};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
}
else {
const err36 = {instancePath:instancePath+"/fix_on",schemaPath:"#/properties/fix_on/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.fix_on.type,parentSchema:schema31.properties.fix_on,data:data23};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
if(data.review !== undefined){
let data25 = data.review;
if(data25 && typeof data25 == "object" && !Array.isArray(data25)){
for(const key3 in data25){
if(!(key3 === "ignore")){
const err37 = {instancePath:instancePath+"/review",schemaPath:"#/properties/review/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.review,data:data25};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
if(data25.ignore !== undefined){
let data26 = data25.ignore;
if(Array.isArray(data26)){
const len4 = data26.length;
for(let i4=0; i4<len4; i4++){
let data27 = data26[i4];
if(typeof data27 !== "string"){
const err38 = {instancePath:instancePath+"/review/ignore/" + i4,schemaPath:"#/properties/review/properties/ignore/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.review.properties.ignore.items.type,parentSchema:schema31.properties.review.properties.ignore.items,data:data27};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
}
else {
const err39 = {instancePath:instancePath+"/review/ignore",schemaPath:"#/properties/review/properties/ignore/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.review.properties.ignore.type,parentSchema:schema31.properties.review.properties.ignore,data:data26};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
}
else {
const err40 = {instancePath:instancePath+"/review",schemaPath:"#/properties/review/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.review.type,parentSchema:schema31.properties.review,data:data25};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
if(data.sign_off !== undefined){
let data28 = data.sign_off;
if(typeof data28 !== "boolean"){
const err41 = {instancePath:instancePath+"/sign_off",schemaPath:"#/properties/sign_off/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.sign_off.type,parentSchema:schema31.properties.sign_off,data:data28};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
if(data.keep_history !== undefined){
let data29 = data.keep_history;
if(typeof data29 !== "boolean"){
const err42 = {instancePath:instancePath+"/keep_history",schemaPath:"#/properties/keep_history/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.keep_history.type,parentSchema:schema31.properties.keep_history,data:data29};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
if(data.status_notifications !== undefined){
let data30 = data.status_notifications;
if(data30 && typeof data30 == "object" && !Array.isArray(data30)){
for(const key4 in data30){
if(!((key4 === "comment") || (key4 === "reaction"))){
const err43 = {instancePath:instancePath+"/status_notifications",schemaPath:"#/properties/status_notifications/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.status_notifications,data:data30};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
if(data30.comment !== undefined){
let data31 = data30.comment;
if(data31 && typeof data31 == "object" && !Array.isArray(data31)){
for(const key5 in data31){
if(!((key5 === "start") || (key5 === "completion"))){
const err44 = {instancePath:instancePath+"/status_notifications/comment",schemaPath:"#/properties/status_notifications/properties/comment/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.status_notifications.properties.comment,data:data31};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
}
if(data31.start !== undefined){
let data32 = data31.start;
if(typeof data32 !== "string"){
const err45 = {instancePath:instancePath+"/status_notifications/comment/start",schemaPath:"#/properties/status_notifications/properties/comment/properties/start/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.status_notifications.properties.comment.properties.start.type,parentSchema:schema31.properties.status_notifications.properties.comment.properties.start,data:data32};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
if(!((data32 === "enabled") || (data32 === "disabled"))){
const err46 = {instancePath:instancePath+"/status_notifications/comment/start",schemaPath:"#/properties/status_notifications/properties/comment/properties/start/enum",keyword:"enum",params:{allowedValues: schema31.properties.status_notifications.properties.comment.properties.start.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.status_notifications.properties.comment.properties.start.enum,parentSchema:schema31.properties.status_notifications.properties.comment.properties.start,data:data32};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
if(data31.completion !== undefined){
let data33 = data31.completion;
if(typeof data33 !== "string"){
const err47 = {instancePath:instancePath+"/status_notifications/comment/completion",schemaPath:"#/properties/status_notifications/properties/comment/properties/completion/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.status_notifications.properties.comment.properties.completion.type,parentSchema:schema31.properties.status_notifications.properties.comment.properties.completion,data:data33};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
if(!(((data33 === "enabled") || (data33 === "on_failure")) || (data33 === "disabled"))){
const err48 = {instancePath:instancePath+"/status_notifications/comment/completion",schemaPath:"#/properties/status_notifications/properties/comment/properties/completion/enum",keyword:"enum",params:{allowedValues: schema31.properties.status_notifications.properties.comment.properties.completion.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.status_notifications.properties.comment.properties.completion.enum,parentSchema:schema31.properties.status_notifications.properties.comment.properties.completion,data:data33};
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
else {
const err49 = {instancePath:instancePath+"/status_notifications/comment",schemaPath:"#/properties/status_notifications/properties/comment/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.status_notifications.properties.comment.type,parentSchema:schema31.properties.status_notifications.properties.comment,data:data31};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
if(data30.reaction !== undefined){
let data34 = data30.reaction;
if(data34 && typeof data34 == "object" && !Array.isArray(data34)){
for(const key6 in data34){
if(!((key6 === "start") || (key6 === "completion"))){
const err50 = {instancePath:instancePath+"/status_notifications/reaction",schemaPath:"#/properties/status_notifications/properties/reaction/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.status_notifications.properties.reaction,data:data34};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
}
if(data34.start !== undefined){
let data35 = data34.start;
if(typeof data35 !== "string"){
const err51 = {instancePath:instancePath+"/status_notifications/reaction/start",schemaPath:"#/properties/status_notifications/properties/reaction/properties/start/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.status_notifications.properties.reaction.properties.start.type,parentSchema:schema31.properties.status_notifications.properties.reaction.properties.start,data:data35};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
if(!((data35 === "enabled") || (data35 === "disabled"))){
const err52 = {instancePath:instancePath+"/status_notifications/reaction/start",schemaPath:"#/properties/status_notifications/properties/reaction/properties/start/enum",keyword:"enum",params:{allowedValues: schema31.properties.status_notifications.properties.reaction.properties.start.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.status_notifications.properties.reaction.properties.start.enum,parentSchema:schema31.properties.status_notifications.properties.reaction.properties.start,data:data35};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
}
if(data34.completion !== undefined){
let data36 = data34.completion;
if(typeof data36 !== "string"){
const err53 = {instancePath:instancePath+"/status_notifications/reaction/completion",schemaPath:"#/properties/status_notifications/properties/reaction/properties/completion/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.status_notifications.properties.reaction.properties.completion.type,parentSchema:schema31.properties.status_notifications.properties.reaction.properties.completion,data:data36};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
if(!(((data36 === "enabled") || (data36 === "on_failure")) || (data36 === "disabled"))){
const err54 = {instancePath:instancePath+"/status_notifications/reaction/completion",schemaPath:"#/properties/status_notifications/properties/reaction/properties/completion/enum",keyword:"enum",params:{allowedValues: schema31.properties.status_notifications.properties.reaction.properties.completion.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.status_notifications.properties.reaction.properties.completion.enum,parentSchema:schema31.properties.status_notifications.properties.reaction.properties.completion,data:data36};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
}
}
else {
const err55 = {instancePath:instancePath+"/status_notifications/reaction",schemaPath:"#/properties/status_notifications/properties/reaction/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.status_notifications.properties.reaction.type,parentSchema:schema31.properties.status_notifications.properties.reaction,data:data34};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
}
}
else {
const err56 = {instancePath:instancePath+"/status_notifications",schemaPath:"#/properties/status_notifications/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.status_notifications.type,parentSchema:schema31.properties.status_notifications,data:data30};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
}
if(data.authorization !== undefined){
let data37 = data.authorization;
if(Array.isArray(data37)){
const len5 = data37.length;
for(let i5=0; i5<len5; i5++){
let data38 = data37[i5];
if(data38 && typeof data38 == "object" && !Array.isArray(data38)){
if(data38.provider === undefined){
const err57 = {instancePath:instancePath+"/authorization/" + i5,schemaPath:"#/properties/authorization/items/required",keyword:"required",params:{missingProperty: "provider"},message:"must have required property '"+"provider"+"'",schema:schema31.properties.authorization.items.required,parentSchema:schema31.properties.authorization.items,data:data38};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
for(const key7 in data38){
if(!((((key7 === "provider") || (key7 === "write")) || (key7 === "triage")) || (key7 === "labels"))){
const err58 = {instancePath:instancePath+"/authorization/" + i5,schemaPath:"#/properties/authorization/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.authorization.items,data:data38};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
}
if(data38.provider !== undefined){
let data39 = data38.provider;
if(typeof data39 !== "string"){
const err59 = {instancePath:instancePath+"/authorization/" + i5+"/provider",schemaPath:"#/properties/authorization/items/properties/provider/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.authorization.items.properties.provider.type,parentSchema:schema31.properties.authorization.items.properties.provider,data:data39};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
if(!((data39 === "owners_file") || (data39 === "jira"))){
const err60 = {instancePath:instancePath+"/authorization/" + i5+"/provider",schemaPath:"#/properties/authorization/items/properties/provider/enum",keyword:"enum",params:{allowedValues: schema31.properties.authorization.items.properties.provider.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.authorization.items.properties.provider.enum,parentSchema:schema31.properties.authorization.items.properties.provider,data:data39};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
}
if(data38.write !== undefined){
let data40 = data38.write;
if(data40 && typeof data40 == "object" && !Array.isArray(data40)){
for(const key8 in data40){
if(!(key8 === "accounts")){
const err61 = {instancePath:instancePath+"/authorization/" + i5+"/write",schemaPath:"#/properties/authorization/items/properties/write/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key8},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.authorization.items.properties.write,data:data40};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
}
if(data40.accounts !== undefined){
let data41 = data40.accounts;
if(Array.isArray(data41)){
const len6 = data41.length;
for(let i6=0; i6<len6; i6++){
let data42 = data41[i6];
if(typeof data42 !== "string"){
const err62 = {instancePath:instancePath+"/authorization/" + i5+"/write/accounts/" + i6,schemaPath:"#/properties/authorization/items/properties/write/properties/accounts/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.authorization.items.properties.write.properties.accounts.items.type,parentSchema:schema31.properties.authorization.items.properties.write.properties.accounts.items,data:data42};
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
const err63 = {instancePath:instancePath+"/authorization/" + i5+"/write/accounts",schemaPath:"#/properties/authorization/items/properties/write/properties/accounts/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.authorization.items.properties.write.properties.accounts.type,parentSchema:schema31.properties.authorization.items.properties.write.properties.accounts,data:data41};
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
const err64 = {instancePath:instancePath+"/authorization/" + i5+"/write",schemaPath:"#/properties/authorization/items/properties/write/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.authorization.items.properties.write.type,parentSchema:schema31.properties.authorization.items.properties.write,data:data40};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
}
if(data38.triage !== undefined){
let data43 = data38.triage;
if(data43 && typeof data43 == "object" && !Array.isArray(data43)){
for(const key9 in data43){
if(!(key9 === "accounts")){
const err65 = {instancePath:instancePath+"/authorization/" + i5+"/triage",schemaPath:"#/properties/authorization/items/properties/triage/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key9},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.authorization.items.properties.triage,data:data43};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
}
if(data43.accounts !== undefined){
let data44 = data43.accounts;
if(Array.isArray(data44)){
const len7 = data44.length;
for(let i7=0; i7<len7; i7++){
let data45 = data44[i7];
if(typeof data45 !== "string"){
const err66 = {instancePath:instancePath+"/authorization/" + i5+"/triage/accounts/" + i7,schemaPath:"#/properties/authorization/items/properties/triage/properties/accounts/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.authorization.items.properties.triage.properties.accounts.items.type,parentSchema:schema31.properties.authorization.items.properties.triage.properties.accounts.items,data:data45};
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
const err67 = {instancePath:instancePath+"/authorization/" + i5+"/triage/accounts",schemaPath:"#/properties/authorization/items/properties/triage/properties/accounts/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.authorization.items.properties.triage.properties.accounts.type,parentSchema:schema31.properties.authorization.items.properties.triage.properties.accounts,data:data44};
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
const err68 = {instancePath:instancePath+"/authorization/" + i5+"/triage",schemaPath:"#/properties/authorization/items/properties/triage/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.authorization.items.properties.triage.type,parentSchema:schema31.properties.authorization.items.properties.triage,data:data43};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
}
if(data38.labels !== undefined){
let data46 = data38.labels;
if(typeof data46 !== "string"){
const err69 = {instancePath:instancePath+"/authorization/" + i5+"/labels",schemaPath:"#/properties/authorization/items/properties/labels/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.authorization.items.properties.labels.type,parentSchema:schema31.properties.authorization.items.properties.labels,data:data46};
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
const err70 = {instancePath:instancePath+"/authorization/" + i5,schemaPath:"#/properties/authorization/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.authorization.items.type,parentSchema:schema31.properties.authorization.items,data:data38};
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
const err71 = {instancePath:instancePath+"/authorization",schemaPath:"#/properties/authorization/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.authorization.type,parentSchema:schema31.properties.authorization,data:data37};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
}
if(data.create_issues !== undefined){
let data47 = data.create_issues;
if(data47 && typeof data47 == "object" && !Array.isArray(data47)){
for(const key10 in data47){
if(!(key10 === "allow_targets")){
const err72 = {instancePath:instancePath+"/create_issues",schemaPath:"#/properties/create_issues/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key10},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.create_issues,data:data47};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
}
if(data47.allow_targets !== undefined){
let data48 = data47.allow_targets;
if(data48 && typeof data48 == "object" && !Array.isArray(data48)){
for(const key11 in data48){
if(!((key11 === "orgs") || (key11 === "repos"))){
const err73 = {instancePath:instancePath+"/create_issues/allow_targets",schemaPath:"#/properties/create_issues/properties/allow_targets/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key11},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.create_issues.properties.allow_targets,data:data48};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
}
if(data48.orgs !== undefined){
let data49 = data48.orgs;
if(Array.isArray(data49)){
const len8 = data49.length;
for(let i8=0; i8<len8; i8++){
let data50 = data49[i8];
if(typeof data50 !== "string"){
const err74 = {instancePath:instancePath+"/create_issues/allow_targets/orgs/" + i8,schemaPath:"#/properties/create_issues/properties/allow_targets/properties/orgs/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.create_issues.properties.allow_targets.properties.orgs.items.type,parentSchema:schema31.properties.create_issues.properties.allow_targets.properties.orgs.items,data:data50};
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
const err75 = {instancePath:instancePath+"/create_issues/allow_targets/orgs",schemaPath:"#/properties/create_issues/properties/allow_targets/properties/orgs/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.create_issues.properties.allow_targets.properties.orgs.type,parentSchema:schema31.properties.create_issues.properties.allow_targets.properties.orgs,data:data49};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
}
if(data48.repos !== undefined){
let data51 = data48.repos;
if(Array.isArray(data51)){
const len9 = data51.length;
for(let i9=0; i9<len9; i9++){
let data52 = data51[i9];
if(typeof data52 === "string"){
if(!pattern5.test(data52)){
const err76 = {instancePath:instancePath+"/create_issues/allow_targets/repos/" + i9,schemaPath:"#/properties/create_issues/properties/allow_targets/properties/repos/items/pattern",keyword:"pattern",params:{pattern: "^[^/\\s]+/\\S+$"},message:"must match pattern \""+"^[^/\\s]+/\\S+$"+"\"",schema:"^[^/\\s]+/\\S+$",parentSchema:schema31.properties.create_issues.properties.allow_targets.properties.repos.items,data:data52};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
}
else {
const err77 = {instancePath:instancePath+"/create_issues/allow_targets/repos/" + i9,schemaPath:"#/properties/create_issues/properties/allow_targets/properties/repos/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.create_issues.properties.allow_targets.properties.repos.items.type,parentSchema:schema31.properties.create_issues.properties.allow_targets.properties.repos.items,data:data52};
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
const err78 = {instancePath:instancePath+"/create_issues/allow_targets/repos",schemaPath:"#/properties/create_issues/properties/allow_targets/properties/repos/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.create_issues.properties.allow_targets.properties.repos.type,parentSchema:schema31.properties.create_issues.properties.allow_targets.properties.repos,data:data51};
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
const err79 = {instancePath:instancePath+"/create_issues/allow_targets",schemaPath:"#/properties/create_issues/properties/allow_targets/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.create_issues.properties.allow_targets.type,parentSchema:schema31.properties.create_issues.properties.allow_targets,data:data48};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
}
}
else {
const err80 = {instancePath:instancePath+"/create_issues",schemaPath:"#/properties/create_issues/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.create_issues.type,parentSchema:schema31.properties.create_issues,data:data47};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
}
if(data.tracker !== undefined){
let data53 = data.tracker;
if((typeof data53 !== "string") && (!(data53 && typeof data53 == "object" && !Array.isArray(data53)))){
const err81 = {instancePath:instancePath+"/tracker",schemaPath:"#/properties/tracker/type",keyword:"type",params:{type: schema31.properties.tracker.type},message:"must be string,object",schema:schema31.properties.tracker.type,parentSchema:schema31.properties.tracker,data:data53};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
if(typeof data53 === "string"){
if(!pattern6.test(data53)){
const err82 = {instancePath:instancePath+"/tracker",schemaPath:"#/properties/tracker/pattern",keyword:"pattern",params:{pattern: "^(github|gitlab|jira)$"},message:"must match pattern \""+"^(github|gitlab|jira)$"+"\"",schema:"^(github|gitlab|jira)$",parentSchema:schema31.properties.tracker,data:data53};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
}
if(data53 && typeof data53 == "object" && !Array.isArray(data53)){
for(const key12 in data53){
if(!(((key12 === "github") || (key12 === "gitlab")) || (key12 === "jira"))){
const err83 = {instancePath:instancePath+"/tracker",schemaPath:"#/properties/tracker/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key12},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.tracker,data:data53};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
}
if(data53.github !== undefined){
let data54 = data53.github;
if(data54 && typeof data54 == "object" && !Array.isArray(data54)){
for(const key13 in data54){
if(!(key13 === "allowed_targets")){
const err84 = {instancePath:instancePath+"/tracker/github",schemaPath:"#/properties/tracker/properties/github/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key13},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.tracker.properties.github,data:data54};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
}
if(data54.allowed_targets !== undefined){
let data55 = data54.allowed_targets;
if(data55 && typeof data55 == "object" && !Array.isArray(data55)){
for(const key14 in data55){
if(!((key14 === "orgs") || (key14 === "repos"))){
const err85 = {instancePath:instancePath+"/tracker/github/allowed_targets",schemaPath:"#/properties/tracker/properties/github/properties/allowed_targets/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key14},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.tracker.properties.github.properties.allowed_targets,data:data55};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
}
if(data55.orgs !== undefined){
let data56 = data55.orgs;
if(Array.isArray(data56)){
const len10 = data56.length;
for(let i10=0; i10<len10; i10++){
let data57 = data56[i10];
if(typeof data57 !== "string"){
const err86 = {instancePath:instancePath+"/tracker/github/allowed_targets/orgs/" + i10,schemaPath:"#/properties/tracker/properties/github/properties/allowed_targets/properties/orgs/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.tracker.properties.github.properties.allowed_targets.properties.orgs.items.type,parentSchema:schema31.properties.tracker.properties.github.properties.allowed_targets.properties.orgs.items,data:data57};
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
const err87 = {instancePath:instancePath+"/tracker/github/allowed_targets/orgs",schemaPath:"#/properties/tracker/properties/github/properties/allowed_targets/properties/orgs/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.tracker.properties.github.properties.allowed_targets.properties.orgs.type,parentSchema:schema31.properties.tracker.properties.github.properties.allowed_targets.properties.orgs,data:data56};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
}
if(data55.repos !== undefined){
let data58 = data55.repos;
if(Array.isArray(data58)){
const len11 = data58.length;
for(let i11=0; i11<len11; i11++){
let data59 = data58[i11];
if(typeof data59 === "string"){
if(!pattern5.test(data59)){
const err88 = {instancePath:instancePath+"/tracker/github/allowed_targets/repos/" + i11,schemaPath:"#/properties/tracker/properties/github/properties/allowed_targets/properties/repos/items/pattern",keyword:"pattern",params:{pattern: "^[^/\\s]+/\\S+$"},message:"must match pattern \""+"^[^/\\s]+/\\S+$"+"\"",schema:"^[^/\\s]+/\\S+$",parentSchema:schema31.properties.tracker.properties.github.properties.allowed_targets.properties.repos.items,data:data59};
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
const err89 = {instancePath:instancePath+"/tracker/github/allowed_targets/repos/" + i11,schemaPath:"#/properties/tracker/properties/github/properties/allowed_targets/properties/repos/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.tracker.properties.github.properties.allowed_targets.properties.repos.items.type,parentSchema:schema31.properties.tracker.properties.github.properties.allowed_targets.properties.repos.items,data:data59};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
}
}
else {
const err90 = {instancePath:instancePath+"/tracker/github/allowed_targets/repos",schemaPath:"#/properties/tracker/properties/github/properties/allowed_targets/properties/repos/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.tracker.properties.github.properties.allowed_targets.properties.repos.type,parentSchema:schema31.properties.tracker.properties.github.properties.allowed_targets.properties.repos,data:data58};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
}
}
else {
const err91 = {instancePath:instancePath+"/tracker/github/allowed_targets",schemaPath:"#/properties/tracker/properties/github/properties/allowed_targets/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.tracker.properties.github.properties.allowed_targets.type,parentSchema:schema31.properties.tracker.properties.github.properties.allowed_targets,data:data55};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
}
}
else {
const err92 = {instancePath:instancePath+"/tracker/github",schemaPath:"#/properties/tracker/properties/github/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.tracker.properties.github.type,parentSchema:schema31.properties.tracker.properties.github,data:data54};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
}
if(data53.gitlab !== undefined){
let data60 = data53.gitlab;
if(data60 && typeof data60 == "object" && !Array.isArray(data60)){
for(const key15 in data60){
if(!(key15 === "allowed_targets")){
const err93 = {instancePath:instancePath+"/tracker/gitlab",schemaPath:"#/properties/tracker/properties/gitlab/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key15},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.tracker.properties.gitlab,data:data60};
if(vErrors === null){
vErrors = [err93];
}
else {
vErrors.push(err93);
}
errors++;
}
}
if(data60.allowed_targets !== undefined){
let data61 = data60.allowed_targets;
if(data61 && typeof data61 == "object" && !Array.isArray(data61)){
for(const key16 in data61){
if(!((key16 === "groups") || (key16 === "repos"))){
const err94 = {instancePath:instancePath+"/tracker/gitlab/allowed_targets",schemaPath:"#/properties/tracker/properties/gitlab/properties/allowed_targets/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key16},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.tracker.properties.gitlab.properties.allowed_targets,data:data61};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
}
if(data61.groups !== undefined){
let data62 = data61.groups;
if(Array.isArray(data62)){
const len12 = data62.length;
for(let i12=0; i12<len12; i12++){
let data63 = data62[i12];
if(typeof data63 !== "string"){
const err95 = {instancePath:instancePath+"/tracker/gitlab/allowed_targets/groups/" + i12,schemaPath:"#/properties/tracker/properties/gitlab/properties/allowed_targets/properties/groups/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.tracker.properties.gitlab.properties.allowed_targets.properties.groups.items.type,parentSchema:schema31.properties.tracker.properties.gitlab.properties.allowed_targets.properties.groups.items,data:data63};
if(vErrors === null){
vErrors = [err95];
}
else {
vErrors.push(err95);
}
errors++;
}
}
}
else {
const err96 = {instancePath:instancePath+"/tracker/gitlab/allowed_targets/groups",schemaPath:"#/properties/tracker/properties/gitlab/properties/allowed_targets/properties/groups/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.tracker.properties.gitlab.properties.allowed_targets.properties.groups.type,parentSchema:schema31.properties.tracker.properties.gitlab.properties.allowed_targets.properties.groups,data:data62};
if(vErrors === null){
vErrors = [err96];
}
else {
vErrors.push(err96);
}
errors++;
}
}
if(data61.repos !== undefined){
let data64 = data61.repos;
if(Array.isArray(data64)){
const len13 = data64.length;
for(let i13=0; i13<len13; i13++){
let data65 = data64[i13];
if(typeof data65 === "string"){
if(!pattern5.test(data65)){
const err97 = {instancePath:instancePath+"/tracker/gitlab/allowed_targets/repos/" + i13,schemaPath:"#/properties/tracker/properties/gitlab/properties/allowed_targets/properties/repos/items/pattern",keyword:"pattern",params:{pattern: "^[^/\\s]+/\\S+$"},message:"must match pattern \""+"^[^/\\s]+/\\S+$"+"\"",schema:"^[^/\\s]+/\\S+$",parentSchema:schema31.properties.tracker.properties.gitlab.properties.allowed_targets.properties.repos.items,data:data65};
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
const err98 = {instancePath:instancePath+"/tracker/gitlab/allowed_targets/repos/" + i13,schemaPath:"#/properties/tracker/properties/gitlab/properties/allowed_targets/properties/repos/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.tracker.properties.gitlab.properties.allowed_targets.properties.repos.items.type,parentSchema:schema31.properties.tracker.properties.gitlab.properties.allowed_targets.properties.repos.items,data:data65};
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
const err99 = {instancePath:instancePath+"/tracker/gitlab/allowed_targets/repos",schemaPath:"#/properties/tracker/properties/gitlab/properties/allowed_targets/properties/repos/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.tracker.properties.gitlab.properties.allowed_targets.properties.repos.type,parentSchema:schema31.properties.tracker.properties.gitlab.properties.allowed_targets.properties.repos,data:data64};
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
const err100 = {instancePath:instancePath+"/tracker/gitlab/allowed_targets",schemaPath:"#/properties/tracker/properties/gitlab/properties/allowed_targets/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.tracker.properties.gitlab.properties.allowed_targets.type,parentSchema:schema31.properties.tracker.properties.gitlab.properties.allowed_targets,data:data61};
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
const err101 = {instancePath:instancePath+"/tracker/gitlab",schemaPath:"#/properties/tracker/properties/gitlab/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.tracker.properties.gitlab.type,parentSchema:schema31.properties.tracker.properties.gitlab,data:data60};
if(vErrors === null){
vErrors = [err101];
}
else {
vErrors.push(err101);
}
errors++;
}
}
if(data53.jira !== undefined){
let data66 = data53.jira;
if(data66 && typeof data66 == "object" && !Array.isArray(data66)){
for(const key17 in data66){
if(!(((((key17 === "base_url") || (key17 === "api_url")) || (key17 === "project")) || (key17 === "allowed_targets")) || (key17 === "poll"))){
const err102 = {instancePath:instancePath+"/tracker/jira",schemaPath:"#/properties/tracker/properties/jira/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key17},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.tracker.properties.jira,data:data66};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
}
if(data66.base_url !== undefined){
let data67 = data66.base_url;
if(typeof data67 !== "string"){
const err103 = {instancePath:instancePath+"/tracker/jira/base_url",schemaPath:"#/properties/tracker/properties/jira/properties/base_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.tracker.properties.jira.properties.base_url.type,parentSchema:schema31.properties.tracker.properties.jira.properties.base_url,data:data67};
if(vErrors === null){
vErrors = [err103];
}
else {
vErrors.push(err103);
}
errors++;
}
}
if(data66.api_url !== undefined){
let data68 = data66.api_url;
if(typeof data68 !== "string"){
const err104 = {instancePath:instancePath+"/tracker/jira/api_url",schemaPath:"#/properties/tracker/properties/jira/properties/api_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.tracker.properties.jira.properties.api_url.type,parentSchema:schema31.properties.tracker.properties.jira.properties.api_url,data:data68};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
}
errors++;
}
}
if(data66.project !== undefined){
let data69 = data66.project;
if(typeof data69 !== "string"){
const err105 = {instancePath:instancePath+"/tracker/jira/project",schemaPath:"#/properties/tracker/properties/jira/properties/project/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.tracker.properties.jira.properties.project.type,parentSchema:schema31.properties.tracker.properties.jira.properties.project,data:data69};
if(vErrors === null){
vErrors = [err105];
}
else {
vErrors.push(err105);
}
errors++;
}
}
if(data66.allowed_targets !== undefined){
let data70 = data66.allowed_targets;
if(data70 && typeof data70 == "object" && !Array.isArray(data70)){
for(const key18 in data70){
if(!(key18 === "projects")){
const err106 = {instancePath:instancePath+"/tracker/jira/allowed_targets",schemaPath:"#/properties/tracker/properties/jira/properties/allowed_targets/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key18},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.tracker.properties.jira.properties.allowed_targets,data:data70};
if(vErrors === null){
vErrors = [err106];
}
else {
vErrors.push(err106);
}
errors++;
}
}
if(data70.projects !== undefined){
let data71 = data70.projects;
if(Array.isArray(data71)){
const len14 = data71.length;
for(let i14=0; i14<len14; i14++){
let data72 = data71[i14];
if(typeof data72 !== "string"){
const err107 = {instancePath:instancePath+"/tracker/jira/allowed_targets/projects/" + i14,schemaPath:"#/properties/tracker/properties/jira/properties/allowed_targets/properties/projects/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.tracker.properties.jira.properties.allowed_targets.properties.projects.items.type,parentSchema:schema31.properties.tracker.properties.jira.properties.allowed_targets.properties.projects.items,data:data72};
if(vErrors === null){
vErrors = [err107];
}
else {
vErrors.push(err107);
}
errors++;
}
}
}
else {
const err108 = {instancePath:instancePath+"/tracker/jira/allowed_targets/projects",schemaPath:"#/properties/tracker/properties/jira/properties/allowed_targets/properties/projects/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.tracker.properties.jira.properties.allowed_targets.properties.projects.type,parentSchema:schema31.properties.tracker.properties.jira.properties.allowed_targets.properties.projects,data:data71};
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
const err109 = {instancePath:instancePath+"/tracker/jira/allowed_targets",schemaPath:"#/properties/tracker/properties/jira/properties/allowed_targets/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.tracker.properties.jira.properties.allowed_targets.type,parentSchema:schema31.properties.tracker.properties.jira.properties.allowed_targets,data:data70};
if(vErrors === null){
vErrors = [err109];
}
else {
vErrors.push(err109);
}
errors++;
}
}
if(data66.poll !== undefined){
let data73 = data66.poll;
if(data73 && typeof data73 == "object" && !Array.isArray(data73)){
for(const key19 in data73){
if(!((key19 === "enabled") || (key19 === "query"))){
const err110 = {instancePath:instancePath+"/tracker/jira/poll",schemaPath:"#/properties/tracker/properties/jira/properties/poll/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key19},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.tracker.properties.jira.properties.poll,data:data73};
if(vErrors === null){
vErrors = [err110];
}
else {
vErrors.push(err110);
}
errors++;
}
}
if(data73.enabled !== undefined){
let data74 = data73.enabled;
if(typeof data74 !== "boolean"){
const err111 = {instancePath:instancePath+"/tracker/jira/poll/enabled",schemaPath:"#/properties/tracker/properties/jira/properties/poll/properties/enabled/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.tracker.properties.jira.properties.poll.properties.enabled.type,parentSchema:schema31.properties.tracker.properties.jira.properties.poll.properties.enabled,data:data74};
if(vErrors === null){
vErrors = [err111];
}
else {
vErrors.push(err111);
}
errors++;
}
}
if(data73.query !== undefined){
let data75 = data73.query;
if(typeof data75 !== "string"){
const err112 = {instancePath:instancePath+"/tracker/jira/poll/query",schemaPath:"#/properties/tracker/properties/jira/properties/poll/properties/query/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.tracker.properties.jira.properties.poll.properties.query.type,parentSchema:schema31.properties.tracker.properties.jira.properties.poll.properties.query,data:data75};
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
const err113 = {instancePath:instancePath+"/tracker/jira/poll",schemaPath:"#/properties/tracker/properties/jira/properties/poll/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.tracker.properties.jira.properties.poll.type,parentSchema:schema31.properties.tracker.properties.jira.properties.poll,data:data73};
if(vErrors === null){
vErrors = [err113];
}
else {
vErrors.push(err113);
}
errors++;
}
}
}
else {
const err114 = {instancePath:instancePath+"/tracker/jira",schemaPath:"#/properties/tracker/properties/jira/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.tracker.properties.jira.type,parentSchema:schema31.properties.tracker.properties.jira,data:data66};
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
}
if(data.allowed_remote_resources !== undefined){
let data76 = data.allowed_remote_resources;
if(Array.isArray(data76)){
const len15 = data76.length;
for(let i15=0; i15<len15; i15++){
let data77 = data76[i15];
if(typeof data77 !== "string"){
const err115 = {instancePath:instancePath+"/allowed_remote_resources/" + i15,schemaPath:"#/properties/allowed_remote_resources/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.allowed_remote_resources.items.type,parentSchema:schema31.properties.allowed_remote_resources.items,data:data77};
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
const err116 = {instancePath:instancePath+"/allowed_remote_resources",schemaPath:"#/properties/allowed_remote_resources/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.allowed_remote_resources.type,parentSchema:schema31.properties.allowed_remote_resources,data:data76};
if(vErrors === null){
vErrors = [err116];
}
else {
vErrors.push(err116);
}
errors++;
}
}
if(data.mint_url !== undefined){
let data78 = data.mint_url;
if(typeof data78 !== "string"){
const err117 = {instancePath:instancePath+"/mint_url",schemaPath:"#/properties/mint_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.mint_url.type,parentSchema:schema31.properties.mint_url,data:data78};
if(vErrors === null){
vErrors = [err117];
}
else {
vErrors.push(err117);
}
errors++;
}
}
if(data.budget !== undefined){
let data79 = data.budget;
if(data79 && typeof data79 == "object" && !Array.isArray(data79)){
for(const key20 in data79){
if(!(((((key20 === "run") || (key20 === "issue")) || (key20 === "day")) || (key20 === "tokens")) || (key20 === "prices"))){
const err118 = {instancePath:instancePath+"/budget",schemaPath:"#/properties/budget/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key20},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.budget,data:data79};
if(vErrors === null){
vErrors = [err118];
}
else {
vErrors.push(err118);
}
errors++;
}
}
if(data79.run !== undefined){
let data80 = data79.run;
if((typeof data80 == "number") && (isFinite(data80))){
if(data80 < 0 || isNaN(data80)){
const err119 = {instancePath:instancePath+"/budget/run",schemaPath:"#/properties/budget/properties/run/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.budget.properties.run,data:data80};
if(vErrors === null){
vErrors = [err119];
}
else {
vErrors.push(err119);
}
errors++;
}
}
else {
const err120 = {instancePath:instancePath+"/budget/run",schemaPath:"#/properties/budget/properties/run/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.budget.properties.run.type,parentSchema:schema31.properties.budget.properties.run,data:data80};
if(vErrors === null){
vErrors = [err120];
}
else {
vErrors.push(err120);
}
errors++;
}
}
if(data79.issue !== undefined){
let data81 = data79.issue;
if((typeof data81 == "number") && (isFinite(data81))){
if(data81 < 0 || isNaN(data81)){
const err121 = {instancePath:instancePath+"/budget/issue",schemaPath:"#/properties/budget/properties/issue/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.budget.properties.issue,data:data81};
if(vErrors === null){
vErrors = [err121];
}
else {
vErrors.push(err121);
}
errors++;
}
}
else {
const err122 = {instancePath:instancePath+"/budget/issue",schemaPath:"#/properties/budget/properties/issue/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.budget.properties.issue.type,parentSchema:schema31.properties.budget.properties.issue,data:data81};
if(vErrors === null){
vErrors = [err122];
}
else {
vErrors.push(err122);
}
errors++;
}
}
if(data79.day !== undefined){
let data82 = data79.day;
if((typeof data82 == "number") && (isFinite(data82))){
if(data82 < 0 || isNaN(data82)){
const err123 = {instancePath:instancePath+"/budget/day",schemaPath:"#/properties/budget/properties/day/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.budget.properties.day,data:data82};
if(vErrors === null){
vErrors = [err123];
}
else {
vErrors.push(err123);
}
errors++;
}
}
else {
const err124 = {instancePath:instancePath+"/budget/day",schemaPath:"#/properties/budget/properties/day/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.budget.properties.day.type,parentSchema:schema31.properties.budget.properties.day,data:data82};
if(vErrors === null){
vErrors = [err124];
}
else {
vErrors.push(err124);
}
errors++;
}
}
if(data79.tokens !== undefined){
let data83 = data79.tokens;
if(!(((typeof data83 == "number") && (!(data83 % 1) && !isNaN(data83))) && (isFinite(data83)))){
const err125 = {instancePath:instancePath+"/budget/tokens",schemaPath:"#/properties/budget/properties/tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.budget.properties.tokens.type,parentSchema:schema31.properties.budget.properties.tokens,data:data83};
if(vErrors === null){
vErrors = [err125];
}
else {
vErrors.push(err125);
}
errors++;
}
if((typeof data83 == "number") && (isFinite(data83))){
if(data83 < 1 || isNaN(data83)){
const err126 = {instancePath:instancePath+"/budget/tokens",schemaPath:"#/properties/budget/properties/tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema31.properties.budget.properties.tokens,data:data83};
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
if(data79.prices !== undefined){
let data84 = data79.prices;
if(data84 && typeof data84 == "object" && !Array.isArray(data84)){
for(const key21 in data84){
let data85 = data84[key21];
if(data85 && typeof data85 == "object" && !Array.isArray(data85)){
if(data85.input === undefined){
const err127 = {instancePath:instancePath+"/budget/prices/" + key21.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/budget/properties/prices/additionalProperties/required",keyword:"required",params:{missingProperty: "input"},message:"must have required property '"+"input"+"'",schema:schema31.properties.budget.properties.prices.additionalProperties.required,parentSchema:schema31.properties.budget.properties.prices.additionalProperties,data:data85};
if(vErrors === null){
vErrors = [err127];
}
else {
vErrors.push(err127);
}
errors++;
}
if(data85.output === undefined){
const err128 = {instancePath:instancePath+"/budget/prices/" + key21.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/budget/properties/prices/additionalProperties/required",keyword:"required",params:{missingProperty: "output"},message:"must have required property '"+"output"+"'",schema:schema31.properties.budget.properties.prices.additionalProperties.required,parentSchema:schema31.properties.budget.properties.prices.additionalProperties,data:data85};
if(vErrors === null){
vErrors = [err128];
}
else {
vErrors.push(err128);
}
errors++;
}
for(const key22 in data85){
if(!((((key22 === "input") || (key22 === "output")) || (key22 === "cache_read")) || (key22 === "cache_write"))){
const err129 = {instancePath:instancePath+"/budget/prices/" + key21.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/budget/properties/prices/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key22},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.budget.properties.prices.additionalProperties,data:data85};
if(vErrors === null){
vErrors = [err129];
}
else {
vErrors.push(err129);
}
errors++;
}
}
if(data85.input !== undefined){
let data86 = data85.input;
if((typeof data86 == "number") && (isFinite(data86))){
if(data86 < 0 || isNaN(data86)){
const err130 = {instancePath:instancePath+"/budget/prices/" + key21.replace(/~/g, "~0").replace(/\//g, "~1")+"/input",schemaPath:"#/properties/budget/properties/prices/additionalProperties/properties/input/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.budget.properties.prices.additionalProperties.properties.input,data:data86};
if(vErrors === null){
vErrors = [err130];
}
else {
vErrors.push(err130);
}
errors++;
}
}
else {
const err131 = {instancePath:instancePath+"/budget/prices/" + key21.replace(/~/g, "~0").replace(/\//g, "~1")+"/input",schemaPath:"#/properties/budget/properties/prices/additionalProperties/properties/input/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.budget.properties.prices.additionalProperties.properties.input.type,parentSchema:schema31.properties.budget.properties.prices.additionalProperties.properties.input,data:data86};
if(vErrors === null){
vErrors = [err131];
}
else {
vErrors.push(err131);
}
errors++;
}
}
if(data85.output !== undefined){
let data87 = data85.output;
if((typeof data87 == "number") && (isFinite(data87))){
if(data87 < 0 || isNaN(data87)){
const err132 = {instancePath:instancePath+"/budget/prices/" + key21.replace(/~/g, "~0").replace(/\//g, "~1")+"/output",schemaPath:"#/properties/budget/properties/prices/additionalProperties/properties/output/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.budget.properties.prices.additionalProperties.properties.output,data:data87};
if(vErrors === null){
vErrors = [err132];
}
else {
vErrors.push(err132);
}
errors++;
}
}
else {
const err133 = {instancePath:instancePath+"/budget/prices/" + key21.replace(/~/g, "~0").replace(/\//g, "~1")+"/output",schemaPath:"#/properties/budget/properties/prices/additionalProperties/properties/output/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.budget.properties.prices.additionalProperties.properties.output.type,parentSchema:schema31.properties.budget.properties.prices.additionalProperties.properties.output,data:data87};
if(vErrors === null){
vErrors = [err133];
}
else {
vErrors.push(err133);
}
errors++;
}
}
if(data85.cache_read !== undefined){
let data88 = data85.cache_read;
if((typeof data88 == "number") && (isFinite(data88))){
if(data88 < 0 || isNaN(data88)){
const err134 = {instancePath:instancePath+"/budget/prices/" + key21.replace(/~/g, "~0").replace(/\//g, "~1")+"/cache_read",schemaPath:"#/properties/budget/properties/prices/additionalProperties/properties/cache_read/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.budget.properties.prices.additionalProperties.properties.cache_read,data:data88};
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
const err135 = {instancePath:instancePath+"/budget/prices/" + key21.replace(/~/g, "~0").replace(/\//g, "~1")+"/cache_read",schemaPath:"#/properties/budget/properties/prices/additionalProperties/properties/cache_read/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.budget.properties.prices.additionalProperties.properties.cache_read.type,parentSchema:schema31.properties.budget.properties.prices.additionalProperties.properties.cache_read,data:data88};
if(vErrors === null){
vErrors = [err135];
}
else {
vErrors.push(err135);
}
errors++;
}
}
if(data85.cache_write !== undefined){
let data89 = data85.cache_write;
if((typeof data89 == "number") && (isFinite(data89))){
if(data89 < 0 || isNaN(data89)){
const err136 = {instancePath:instancePath+"/budget/prices/" + key21.replace(/~/g, "~0").replace(/\//g, "~1")+"/cache_write",schemaPath:"#/properties/budget/properties/prices/additionalProperties/properties/cache_write/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.budget.properties.prices.additionalProperties.properties.cache_write,data:data89};
if(vErrors === null){
vErrors = [err136];
}
else {
vErrors.push(err136);
}
errors++;
}
}
else {
const err137 = {instancePath:instancePath+"/budget/prices/" + key21.replace(/~/g, "~0").replace(/\//g, "~1")+"/cache_write",schemaPath:"#/properties/budget/properties/prices/additionalProperties/properties/cache_write/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.budget.properties.prices.additionalProperties.properties.cache_write.type,parentSchema:schema31.properties.budget.properties.prices.additionalProperties.properties.cache_write,data:data89};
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
const err138 = {instancePath:instancePath+"/budget/prices/" + key21.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/budget/properties/prices/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.budget.properties.prices.additionalProperties.type,parentSchema:schema31.properties.budget.properties.prices.additionalProperties,data:data85};
if(vErrors === null){
vErrors = [err138];
}
else {
vErrors.push(err138);
}
errors++;
}
}
}
else {
const err139 = {instancePath:instancePath+"/budget/prices",schemaPath:"#/properties/budget/properties/prices/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.budget.properties.prices.type,parentSchema:schema31.properties.budget.properties.prices,data:data84};
if(vErrors === null){
vErrors = [err139];
}
else {
vErrors.push(err139);
}
errors++;
}
}
}
else {
const err140 = {instancePath:instancePath+"/budget",schemaPath:"#/properties/budget/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.budget.type,parentSchema:schema31.properties.budget,data:data79};
if(vErrors === null){
vErrors = [err140];
}
else {
vErrors.push(err140);
}
errors++;
}
}
if(data.inference !== undefined){
let data90 = data.inference;
if(data90 && typeof data90 == "object" && !Array.isArray(data90)){
for(const key23 in data90){
if(!(((((((key23 === "provider") || (key23 === "project")) || (key23 === "region")) || (key23 === "bedrock")) || (key23 === "wif_provider")) || (key23 === "openai")) || (key23 === "gateway"))){
const err141 = {instancePath:instancePath+"/inference",schemaPath:"#/properties/inference/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key23},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.inference,data:data90};
if(vErrors === null){
vErrors = [err141];
}
else {
vErrors.push(err141);
}
errors++;
}
}
if(data90.provider !== undefined){
let data91 = data90.provider;
if(typeof data91 !== "string"){
const err142 = {instancePath:instancePath+"/inference/provider",schemaPath:"#/properties/inference/properties/provider/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.inference.properties.provider.type,parentSchema:schema31.properties.inference.properties.provider,data:data91};
if(vErrors === null){
vErrors = [err142];
}
else {
vErrors.push(err142);
}
errors++;
}
}
if(data90.project !== undefined){
let data92 = data90.project;
if(typeof data92 !== "string"){
const err143 = {instancePath:instancePath+"/inference/project",schemaPath:"#/properties/inference/properties/project/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.inference.properties.project.type,parentSchema:schema31.properties.inference.properties.project,data:data92};
if(vErrors === null){
vErrors = [err143];
}
else {
vErrors.push(err143);
}
errors++;
}
}
if(data90.region !== undefined){
let data93 = data90.region;
if(typeof data93 !== "string"){
const err144 = {instancePath:instancePath+"/inference/region",schemaPath:"#/properties/inference/properties/region/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.inference.properties.region.type,parentSchema:schema31.properties.inference.properties.region,data:data93};
if(vErrors === null){
vErrors = [err144];
}
else {
vErrors.push(err144);
}
errors++;
}
}
if(data90.bedrock !== undefined){
let data94 = data90.bedrock;
if(data94 && typeof data94 == "object" && !Array.isArray(data94)){
for(const key24 in data94){
if(!((key24 === "role") || (key24 === "region"))){
const err145 = {instancePath:instancePath+"/inference/bedrock",schemaPath:"#/properties/inference/properties/bedrock/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key24},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.inference.properties.bedrock,data:data94};
if(vErrors === null){
vErrors = [err145];
}
else {
vErrors.push(err145);
}
errors++;
}
}
if(data94.role !== undefined){
let data95 = data94.role;
if(typeof data95 !== "string"){
const err146 = {instancePath:instancePath+"/inference/bedrock/role",schemaPath:"#/properties/inference/properties/bedrock/properties/role/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.inference.properties.bedrock.properties.role.type,parentSchema:schema31.properties.inference.properties.bedrock.properties.role,data:data95};
if(vErrors === null){
vErrors = [err146];
}
else {
vErrors.push(err146);
}
errors++;
}
}
if(data94.region !== undefined){
let data96 = data94.region;
if(typeof data96 !== "string"){
const err147 = {instancePath:instancePath+"/inference/bedrock/region",schemaPath:"#/properties/inference/properties/bedrock/properties/region/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.inference.properties.bedrock.properties.region.type,parentSchema:schema31.properties.inference.properties.bedrock.properties.region,data:data96};
if(vErrors === null){
vErrors = [err147];
}
else {
vErrors.push(err147);
}
errors++;
}
}
}
else {
const err148 = {instancePath:instancePath+"/inference/bedrock",schemaPath:"#/properties/inference/properties/bedrock/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.inference.properties.bedrock.type,parentSchema:schema31.properties.inference.properties.bedrock,data:data94};
if(vErrors === null){
vErrors = [err148];
}
else {
vErrors.push(err148);
}
errors++;
}
}
if(data90.wif_provider !== undefined){
let data97 = data90.wif_provider;
if(typeof data97 !== "string"){
const err149 = {instancePath:instancePath+"/inference/wif_provider",schemaPath:"#/properties/inference/properties/wif_provider/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.inference.properties.wif_provider.type,parentSchema:schema31.properties.inference.properties.wif_provider,data:data97};
if(vErrors === null){
vErrors = [err149];
}
else {
vErrors.push(err149);
}
errors++;
}
}
if(data90.openai !== undefined){
let data98 = data90.openai;
if(data98 && typeof data98 == "object" && !Array.isArray(data98)){
for(const key25 in data98){
if(!(((key25 === "audience") || (key25 === "identity_provider_id")) || (key25 === "service_account_id"))){
const err150 = {instancePath:instancePath+"/inference/openai",schemaPath:"#/properties/inference/properties/openai/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key25},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.inference.properties.openai,data:data98};
if(vErrors === null){
vErrors = [err150];
}
else {
vErrors.push(err150);
}
errors++;
}
}
if(data98.audience !== undefined){
let data99 = data98.audience;
if(typeof data99 !== "string"){
const err151 = {instancePath:instancePath+"/inference/openai/audience",schemaPath:"#/properties/inference/properties/openai/properties/audience/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.inference.properties.openai.properties.audience.type,parentSchema:schema31.properties.inference.properties.openai.properties.audience,data:data99};
if(vErrors === null){
vErrors = [err151];
}
else {
vErrors.push(err151);
}
errors++;
}
}
if(data98.identity_provider_id !== undefined){
let data100 = data98.identity_provider_id;
if(typeof data100 !== "string"){
const err152 = {instancePath:instancePath+"/inference/openai/identity_provider_id",schemaPath:"#/properties/inference/properties/openai/properties/identity_provider_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.inference.properties.openai.properties.identity_provider_id.type,parentSchema:schema31.properties.inference.properties.openai.properties.identity_provider_id,data:data100};
if(vErrors === null){
vErrors = [err152];
}
else {
vErrors.push(err152);
}
errors++;
}
}
if(data98.service_account_id !== undefined){
let data101 = data98.service_account_id;
if(typeof data101 !== "string"){
const err153 = {instancePath:instancePath+"/inference/openai/service_account_id",schemaPath:"#/properties/inference/properties/openai/properties/service_account_id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.inference.properties.openai.properties.service_account_id.type,parentSchema:schema31.properties.inference.properties.openai.properties.service_account_id,data:data101};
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
const err154 = {instancePath:instancePath+"/inference/openai",schemaPath:"#/properties/inference/properties/openai/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.inference.properties.openai.type,parentSchema:schema31.properties.inference.properties.openai,data:data98};
if(vErrors === null){
vErrors = [err154];
}
else {
vErrors.push(err154);
}
errors++;
}
}
if(data90.gateway !== undefined){
let data102 = data90.gateway;
if(data102 && typeof data102 == "object" && !Array.isArray(data102)){
for(const key26 in data102){
if(!((((((key26 === "url") || (key26 === "audience")) || (key26 === "auth")) || (key26 === "messages_auth_header")) || (key26 === "api")) || (key26 === "models"))){
const err155 = {instancePath:instancePath+"/inference/gateway",schemaPath:"#/properties/inference/properties/gateway/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key26},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.inference.properties.gateway,data:data102};
if(vErrors === null){
vErrors = [err155];
}
else {
vErrors.push(err155);
}
errors++;
}
}
if(data102.url !== undefined){
let data103 = data102.url;
if(typeof data103 !== "string"){
const err156 = {instancePath:instancePath+"/inference/gateway/url",schemaPath:"#/properties/inference/properties/gateway/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.inference.properties.gateway.properties.url.type,parentSchema:schema31.properties.inference.properties.gateway.properties.url,data:data103};
if(vErrors === null){
vErrors = [err156];
}
else {
vErrors.push(err156);
}
errors++;
}
}
if(data102.audience !== undefined){
let data104 = data102.audience;
if(typeof data104 !== "string"){
const err157 = {instancePath:instancePath+"/inference/gateway/audience",schemaPath:"#/properties/inference/properties/gateway/properties/audience/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.inference.properties.gateway.properties.audience.type,parentSchema:schema31.properties.inference.properties.gateway.properties.audience,data:data104};
if(vErrors === null){
vErrors = [err157];
}
else {
vErrors.push(err157);
}
errors++;
}
}
if(data102.auth !== undefined){
let data105 = data102.auth;
if(!((data105 === "oidc") || (data105 === "api-key"))){
const err158 = {instancePath:instancePath+"/inference/gateway/auth",schemaPath:"#/properties/inference/properties/gateway/properties/auth/enum",keyword:"enum",params:{allowedValues: schema31.properties.inference.properties.gateway.properties.auth.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.inference.properties.gateway.properties.auth.enum,parentSchema:schema31.properties.inference.properties.gateway.properties.auth,data:data105};
if(vErrors === null){
vErrors = [err158];
}
else {
vErrors.push(err158);
}
errors++;
}
}
if(data102.messages_auth_header !== undefined){
let data106 = data102.messages_auth_header;
if(!((data106 === "authorization") || (data106 === "x-api-key"))){
const err159 = {instancePath:instancePath+"/inference/gateway/messages_auth_header",schemaPath:"#/properties/inference/properties/gateway/properties/messages_auth_header/enum",keyword:"enum",params:{allowedValues: schema31.properties.inference.properties.gateway.properties.messages_auth_header.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.inference.properties.gateway.properties.messages_auth_header.enum,parentSchema:schema31.properties.inference.properties.gateway.properties.messages_auth_header,data:data106};
if(vErrors === null){
vErrors = [err159];
}
else {
vErrors.push(err159);
}
errors++;
}
}
if(data102.api !== undefined){
let data107 = data102.api;
if(!(((data107 === "openai-completions") || (data107 === "anthropic-messages")) || (data107 === "openai-responses"))){
const err160 = {instancePath:instancePath+"/inference/gateway/api",schemaPath:"#/properties/inference/properties/gateway/properties/api/enum",keyword:"enum",params:{allowedValues: schema31.properties.inference.properties.gateway.properties.api.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.inference.properties.gateway.properties.api.enum,parentSchema:schema31.properties.inference.properties.gateway.properties.api,data:data107};
if(vErrors === null){
vErrors = [err160];
}
else {
vErrors.push(err160);
}
errors++;
}
}
if(data102.models !== undefined){
let data108 = data102.models;
if(data108 && typeof data108 == "object" && !Array.isArray(data108)){
for(const key27 in data108){
let data109 = data108[key27];
if(data109 && typeof data109 == "object" && !Array.isArray(data109)){
for(const key28 in data109){
if(!(key28 === "api")){
const err161 = {instancePath:instancePath+"/inference/gateway/models/" + key27.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/inference/properties/gateway/properties/models/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key28},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.inference.properties.gateway.properties.models.additionalProperties,data:data109};
if(vErrors === null){
vErrors = [err161];
}
else {
vErrors.push(err161);
}
errors++;
}
}
if(data109.api !== undefined){
let data110 = data109.api;
if(!(((data110 === "openai-completions") || (data110 === "anthropic-messages")) || (data110 === "openai-responses"))){
const err162 = {instancePath:instancePath+"/inference/gateway/models/" + key27.replace(/~/g, "~0").replace(/\//g, "~1")+"/api",schemaPath:"#/properties/inference/properties/gateway/properties/models/additionalProperties/properties/api/enum",keyword:"enum",params:{allowedValues: schema31.properties.inference.properties.gateway.properties.models.additionalProperties.properties.api.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.inference.properties.gateway.properties.models.additionalProperties.properties.api.enum,parentSchema:schema31.properties.inference.properties.gateway.properties.models.additionalProperties.properties.api,data:data110};
if(vErrors === null){
vErrors = [err162];
}
else {
vErrors.push(err162);
}
errors++;
}
}
}
else {
const err163 = {instancePath:instancePath+"/inference/gateway/models/" + key27.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/inference/properties/gateway/properties/models/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.inference.properties.gateway.properties.models.additionalProperties.type,parentSchema:schema31.properties.inference.properties.gateway.properties.models.additionalProperties,data:data109};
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
const err164 = {instancePath:instancePath+"/inference/gateway/models",schemaPath:"#/properties/inference/properties/gateway/properties/models/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.inference.properties.gateway.properties.models.type,parentSchema:schema31.properties.inference.properties.gateway.properties.models,data:data108};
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
const err165 = {instancePath:instancePath+"/inference/gateway",schemaPath:"#/properties/inference/properties/gateway/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.inference.properties.gateway.type,parentSchema:schema31.properties.inference.properties.gateway,data:data102};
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
const err166 = {instancePath:instancePath+"/inference",schemaPath:"#/properties/inference/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.inference.type,parentSchema:schema31.properties.inference,data:data90};
if(vErrors === null){
vErrors = [err166];
}
else {
vErrors.push(err166);
}
errors++;
}
}
if(data.models !== undefined){
let data111 = data.models;
if(data111 && typeof data111 == "object" && !Array.isArray(data111)){
for(const key29 in data111){
if(!(key29 === "aliases")){
const err167 = {instancePath:instancePath+"/models",schemaPath:"#/properties/models/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key29},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.models,data:data111};
if(vErrors === null){
vErrors = [err167];
}
else {
vErrors.push(err167);
}
errors++;
}
}
if(data111.aliases !== undefined){
let data112 = data111.aliases;
if(data112 && typeof data112 == "object" && !Array.isArray(data112)){
for(const key30 in data112){
if(!((((key30 === "opus") || (key30 === "sonnet")) || (key30 === "haiku")) || (key30 === "fable"))){
const err168 = {instancePath:instancePath+"/models/aliases",schemaPath:"#/properties/models/properties/aliases/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key30},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.models.properties.aliases,data:data112};
if(vErrors === null){
vErrors = [err168];
}
else {
vErrors.push(err168);
}
errors++;
}
}
if(data112.opus !== undefined){
let data113 = data112.opus;
if(typeof data113 !== "string"){
const err169 = {instancePath:instancePath+"/models/aliases/opus",schemaPath:"#/properties/models/properties/aliases/properties/opus/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.models.properties.aliases.properties.opus.type,parentSchema:schema31.properties.models.properties.aliases.properties.opus,data:data113};
if(vErrors === null){
vErrors = [err169];
}
else {
vErrors.push(err169);
}
errors++;
}
}
if(data112.sonnet !== undefined){
let data114 = data112.sonnet;
if(typeof data114 !== "string"){
const err170 = {instancePath:instancePath+"/models/aliases/sonnet",schemaPath:"#/properties/models/properties/aliases/properties/sonnet/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.models.properties.aliases.properties.sonnet.type,parentSchema:schema31.properties.models.properties.aliases.properties.sonnet,data:data114};
if(vErrors === null){
vErrors = [err170];
}
else {
vErrors.push(err170);
}
errors++;
}
}
if(data112.haiku !== undefined){
let data115 = data112.haiku;
if(typeof data115 !== "string"){
const err171 = {instancePath:instancePath+"/models/aliases/haiku",schemaPath:"#/properties/models/properties/aliases/properties/haiku/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.models.properties.aliases.properties.haiku.type,parentSchema:schema31.properties.models.properties.aliases.properties.haiku,data:data115};
if(vErrors === null){
vErrors = [err171];
}
else {
vErrors.push(err171);
}
errors++;
}
}
if(data112.fable !== undefined){
let data116 = data112.fable;
if(typeof data116 !== "string"){
const err172 = {instancePath:instancePath+"/models/aliases/fable",schemaPath:"#/properties/models/properties/aliases/properties/fable/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.models.properties.aliases.properties.fable.type,parentSchema:schema31.properties.models.properties.aliases.properties.fable,data:data116};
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
const err173 = {instancePath:instancePath+"/models/aliases",schemaPath:"#/properties/models/properties/aliases/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.models.properties.aliases.type,parentSchema:schema31.properties.models.properties.aliases,data:data112};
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
const err174 = {instancePath:instancePath+"/models",schemaPath:"#/properties/models/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.models.type,parentSchema:schema31.properties.models,data:data111};
if(vErrors === null){
vErrors = [err174];
}
else {
vErrors.push(err174);
}
errors++;
}
}
if(data.artifacts !== undefined){
let data117 = data.artifacts;
if(data117 && typeof data117 == "object" && !Array.isArray(data117)){
for(const key31 in data117){
if(!((key31 === "content") || (key31 === "by_source"))){
const err175 = {instancePath:instancePath+"/artifacts",schemaPath:"#/properties/artifacts/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key31},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.artifacts,data:data117};
if(vErrors === null){
vErrors = [err175];
}
else {
vErrors.push(err175);
}
errors++;
}
}
if(data117.content !== undefined){
let data118 = data117.content;
if(typeof data118 !== "string"){
const err176 = {instancePath:instancePath+"/artifacts/content",schemaPath:"#/properties/artifacts/properties/content/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.artifacts.properties.content.type,parentSchema:schema31.properties.artifacts.properties.content,data:data118};
if(vErrors === null){
vErrors = [err176];
}
else {
vErrors.push(err176);
}
errors++;
}
if(!(((data118 === "all") || (data118 === "metadata")) || (data118 === "none"))){
const err177 = {instancePath:instancePath+"/artifacts/content",schemaPath:"#/properties/artifacts/properties/content/enum",keyword:"enum",params:{allowedValues: schema31.properties.artifacts.properties.content.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.artifacts.properties.content.enum,parentSchema:schema31.properties.artifacts.properties.content,data:data118};
if(vErrors === null){
vErrors = [err177];
}
else {
vErrors.push(err177);
}
errors++;
}
}
if(data117.by_source !== undefined){
let data119 = data117.by_source;
if(data119 && typeof data119 == "object" && !Array.isArray(data119)){
for(const key32 in data119){
let data120 = data119[key32];
if(typeof data120 !== "string"){
const err178 = {instancePath:instancePath+"/artifacts/by_source/" + key32.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/artifacts/properties/by_source/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.artifacts.properties.by_source.additionalProperties.type,parentSchema:schema31.properties.artifacts.properties.by_source.additionalProperties,data:data120};
if(vErrors === null){
vErrors = [err178];
}
else {
vErrors.push(err178);
}
errors++;
}
if(!(((data120 === "all") || (data120 === "metadata")) || (data120 === "none"))){
const err179 = {instancePath:instancePath+"/artifacts/by_source/" + key32.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/artifacts/properties/by_source/additionalProperties/enum",keyword:"enum",params:{allowedValues: schema31.properties.artifacts.properties.by_source.additionalProperties.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.artifacts.properties.by_source.additionalProperties.enum,parentSchema:schema31.properties.artifacts.properties.by_source.additionalProperties,data:data120};
if(vErrors === null){
vErrors = [err179];
}
else {
vErrors.push(err179);
}
errors++;
}
}
}
else {
const err180 = {instancePath:instancePath+"/artifacts/by_source",schemaPath:"#/properties/artifacts/properties/by_source/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.artifacts.properties.by_source.type,parentSchema:schema31.properties.artifacts.properties.by_source,data:data119};
if(vErrors === null){
vErrors = [err180];
}
else {
vErrors.push(err180);
}
errors++;
}
}
}
else {
const err181 = {instancePath:instancePath+"/artifacts",schemaPath:"#/properties/artifacts/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.artifacts.type,parentSchema:schema31.properties.artifacts,data:data117};
if(vErrors === null){
vErrors = [err181];
}
else {
vErrors.push(err181);
}
errors++;
}
}
if(data.progress !== undefined){
let data121 = data.progress;
if(data121 && typeof data121 == "object" && !Array.isArray(data121)){
for(const key33 in data121){
if(!((key33 === "verbosity") || (key33 === "by_source"))){
const err182 = {instancePath:instancePath+"/progress",schemaPath:"#/properties/progress/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key33},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.progress,data:data121};
if(vErrors === null){
vErrors = [err182];
}
else {
vErrors.push(err182);
}
errors++;
}
}
if(data121.verbosity !== undefined){
let data122 = data121.verbosity;
if(typeof data122 !== "string"){
const err183 = {instancePath:instancePath+"/progress/verbosity",schemaPath:"#/properties/progress/properties/verbosity/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.progress.properties.verbosity.type,parentSchema:schema31.properties.progress.properties.verbosity,data:data122};
if(vErrors === null){
vErrors = [err183];
}
else {
vErrors.push(err183);
}
errors++;
}
if(!(((data122 === "full") || (data122 === "tools")) || (data122 === "quiet"))){
const err184 = {instancePath:instancePath+"/progress/verbosity",schemaPath:"#/properties/progress/properties/verbosity/enum",keyword:"enum",params:{allowedValues: schema31.properties.progress.properties.verbosity.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.progress.properties.verbosity.enum,parentSchema:schema31.properties.progress.properties.verbosity,data:data122};
if(vErrors === null){
vErrors = [err184];
}
else {
vErrors.push(err184);
}
errors++;
}
}
if(data121.by_source !== undefined){
let data123 = data121.by_source;
if(data123 && typeof data123 == "object" && !Array.isArray(data123)){
for(const key34 in data123){
let data124 = data123[key34];
if(typeof data124 !== "string"){
const err185 = {instancePath:instancePath+"/progress/by_source/" + key34.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/progress/properties/by_source/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.progress.properties.by_source.additionalProperties.type,parentSchema:schema31.properties.progress.properties.by_source.additionalProperties,data:data124};
if(vErrors === null){
vErrors = [err185];
}
else {
vErrors.push(err185);
}
errors++;
}
if(!(((data124 === "full") || (data124 === "tools")) || (data124 === "quiet"))){
const err186 = {instancePath:instancePath+"/progress/by_source/" + key34.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/progress/properties/by_source/additionalProperties/enum",keyword:"enum",params:{allowedValues: schema31.properties.progress.properties.by_source.additionalProperties.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.progress.properties.by_source.additionalProperties.enum,parentSchema:schema31.properties.progress.properties.by_source.additionalProperties,data:data124};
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
const err187 = {instancePath:instancePath+"/progress/by_source",schemaPath:"#/properties/progress/properties/by_source/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.progress.properties.by_source.type,parentSchema:schema31.properties.progress.properties.by_source,data:data123};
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
const err188 = {instancePath:instancePath+"/progress",schemaPath:"#/properties/progress/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.progress.type,parentSchema:schema31.properties.progress,data:data121};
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
else {
const err189 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err189];
}
else {
vErrors.push(err189);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
