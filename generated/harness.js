// Generated from schemas/harness.schema.json by `npm run generate`.
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"HarnessFile","description":"One agent: its prompt, model, limits and steps. Paths are relative to .fullsend, start with builtin:, or are URLs with #sha256=.","type":"object","additionalProperties":false,"properties":{"schema_version":{"description":"The version of this format.","type":"integer","enum":[1]},"base":{"description":"The harness that this one extends: builtin:NAME, a path relative to this file, or a URL with #sha256=.","type":"string","examples":["builtin:review"]},"agent":{"description":"The Markdown file that holds the agent's prompt. Required, here or in a base.","type":"string"},"role":{"description":"Decides the agent's token and who may start it: triage and review need triage access, other roles write access. Required, here or in a base.","type":"string","pattern":"^(?!.*--)[a-z][a-z0-9_-]*$","examples":["review"]},"description":{"description":"What the agent is for.","type":"string"},"slug":{"description":"The name of the agent's App.","type":"string"},"doc":{"description":"Where the agent's documentation is.","type":"string"},"trigger":{"description":"A CEL expression over `event` that starts a custom agent. It never changes when a built-in agent runs.","type":"string"},"model":{"description":"A short name such as opus, a model id, or provider/id.","type":"string"},"effort":{"description":"How hard the model thinks.","type":"string","enum":["off","minimal","low","medium","high","xhigh","max"]},"tools":{"description":"The only tools that the agent gets, in place of those in its prompt's frontmatter.","type":"array","items":{"type":"string"},"minItems":1},"color":{"description":"The colour of the agent's lane in a trace.","type":"string","pattern":"^#([0-9a-fA-F]{3}){1,2}$","examples":["#a78bfa"]},"prompt":{"description":"A Markdown template for the agent's task.","type":"string"},"timeout_minutes":{"description":"How long the agent may work.","type":"integer","minimum":0,"default":30},"readonly_repo":{"description":"Makes the checkout read-only.","type":"boolean","default":false},"pre_script":{"description":"Runs on the host before the agent: builtin:NAME, or a script.","type":"string"},"post_script":{"description":"Publishes the agent's result: builtin:NAME, or a script.","type":"string"},"setup":{"description":"Commands that run in the sandbox before the agent. A child's list replaces its base's.","type":"array","items":{"type":"string"}},"verify":{"description":"Commands that run in the sandbox after the agent; a failure goes back to it. A child's list replaces its base's.","type":"array","items":{"description":"A command, or a command with the paths that call for it.","type":["string","object"],"additionalProperties":false,"required":["run"],"properties":{"run":{"description":"The command.","type":"string"},"paths":{"description":"Run it only when a changed path matches one of these patterns.","type":"array","items":{"type":"string"}}}}},"writes":{"description":"Patterns of the only paths that the agent may change. Absent means any path; empty means none.","type":"array","items":{"type":"string"}},"protected_files":{"description":"Patterns of paths that the agent may not change unless `writes` names them. Adds to the base's, and to .fullsend/ and .github/workflows/.","type":"array","items":{"type":"string"}},"registries":{"description":"Package registries that the sandbox may reach, besides those of the job's package managers.","type":"array","items":{"type":"string"}},"skills":{"description":"Skill folders. One named like a base's skill replaces it.","type":"array","items":{"description":"A folder, or a map from a folder to replacements for its files (null removes one).","type":["string","object"],"additionalProperties":{"type":"object","additionalProperties":{"type":["string","null"]}}}},"plugins":{"description":"Claude Code plugins and pi extensions.","type":"array","items":{"description":"A folder, or a folder with settings.","type":["string","object"],"additionalProperties":false,"required":["path"],"properties":{"path":{"description":"The folder.","type":"string"},"env":{"description":"The plugin's environment.","type":"object","additionalProperties":{"type":"string"}},"pi":{"description":"Settings for pi.","type":"object","additionalProperties":false,"properties":{"args":{"description":"Extra arguments.","type":"array","items":{"type":"string"}}}}}}},"agent_input":{"description":"A folder that is copied to /sandbox/workspace/agent-input.","type":"string"},"host_files":{"description":"Files copied into the sandbox. One with the same dest as a base's replaces it.","type":"array","items":{"type":"object","additionalProperties":false,"required":["src","dest"],"properties":{"src":{"description":"The file on the host.","type":"string"},"dest":{"description":"Its path in the sandbox, under /sandbox/ or /tmp/.","type":"string"},"expand":{"description":"Expands ${NAME} in its content.","type":"boolean"},"optional":{"description":"A missing file is not an error.","type":"boolean"},"allow_durable":{"description":"Allows a file that holds a long-lived credential.","type":"boolean"}}}},"env":{"description":"Environment variables, merged by name. ${NAME} is taken from the job's environment.","type":"object","additionalProperties":false,"properties":{"runner":{"description":"For the steps on the host. Built-in agents take their settings from here.","type":"object","additionalProperties":{"type":"string"}},"sandbox":{"description":"For the agent.","type":"object","additionalProperties":{"type":"string"}}}},"runner_env":{"description":"The older spelling of env.runner.","type":"object","additionalProperties":{"type":"string"}},"validation_loop":{"description":"Checks the agent's result and sends errors back to it. Merged key by key.","type":"object","additionalProperties":false,"properties":{"schema":{"description":"The JSON Schema of the result.","type":"string"},"script":{"description":"A host script that checks the result.","type":"string"},"max_iterations":{"description":"How many tries the agent has.","type":"integer","minimum":0,"default":1},"feedback_mode":{"description":"Whether the script's output goes back to the agent.","type":"string","enum":["none","append"]},"preflight_check":{"description":"A command that must pass on the host before the run starts.","type":"string"}}},"image":{"description":"The container image of an OpenShell sandbox.","type":"string"},"policy":{"description":"The policy file of an OpenShell sandbox.","type":"string"},"sandbox_timeout_seconds":{"description":"How long to wait for the sandbox to be ready.","type":"integer","minimum":30,"maximum":600},"providers":{"description":"Credential providers, by name or path.","type":"array","items":{"type":"string"}},"openshell":{"description":"Settings for OpenShell.","type":"object","additionalProperties":false,"properties":{"profiles":{"description":"Profile files to import.","type":"array","items":{"type":"string"}}}},"privilege_levels":{"description":"The level of the forge token in each phase.","type":"object","additionalProperties":false,"properties":{"pre_script":{"description":"For the pre-script.","type":"string","examples":["read"]},"runtime":{"description":"For the agent.","type":"string","examples":["read"]},"post_script":{"description":"For the post-script.","type":"string","examples":["read"]},"default":{"description":"For the phases not named.","type":"string","examples":["read"]}}},"security":{"description":"Scanners and hooks. A child's block replaces its base's.","type":"object","additionalProperties":false,"properties":{"enabled":{"description":"Switches the whole block.","type":"boolean"},"fail_mode":{"description":"closed stops the run on a critical finding; open warns.","type":"string","enum":["closed","open"]},"host_scanners":{"description":"Scans on the host.","type":"object","additionalProperties":false,"properties":{"unicode_normalizer":{"description":"Removes invisible characters.","type":"boolean"},"context_injection":{"description":"Looks for injected instructions in context files.","type":"boolean"},"ssrf_validator":{"description":"Refuses internal addresses.","type":"boolean"},"secret_redactor":{"description":"Redacts secrets.","type":"boolean"},"llm_guard":{"description":"A classifier for injected instructions.","type":"object","additionalProperties":false,"properties":{"enabled":{"description":"Switches it.","type":"boolean"},"threshold":{"description":"The score that counts as a finding.","type":"number","minimum":0,"maximum":1},"match_type":{"description":"What is scored at a time.","type":"string","enum":["sentence","full"]}}}}},"sandbox_hooks":{"description":"Hooks around the agent's tools.","type":"object","additionalProperties":false,"properties":{"tirith":{"description":"Scans shell commands.","type":"object","additionalProperties":false,"properties":{"enabled":{"description":"Switches it.","type":"boolean"},"fail_on":{"description":"The least severity that blocks a command.","type":"string","enum":["critical","high","medium"]}}},"ssrf_pretool":{"description":"Blocks requests to internal addresses.","type":"boolean"},"canary_pretool":{"description":"Watches tool input for the canary token.","type":"boolean"},"canary_posttool":{"description":"Watches tool output for the canary token.","type":"boolean"},"tool_allowlist_pretool":{"description":"Allows only the tools in FULLSEND_TOOL_ALLOWLIST.","type":"object","additionalProperties":false,"properties":{"enabled":{"description":"Switches it.","type":"boolean"}}},"context_suppress_posttool":{"description":"Shortens routine tool output.","type":"boolean"},"unicode_posttool":{"description":"Removes invisible characters from tool output.","type":"boolean"},"secret_redact_posttool":{"description":"Redacts secrets in tool output.","type":"boolean"}}},"escalation":{"description":"What follows a critical finding.","type":"object","additionalProperties":false,"properties":{"on_critical":{"description":"Stop, or ask for a review.","type":"string","enum":["halt","review"]},"review_label":{"description":"The label that asks for one.","type":"string"}}},"trace":{"description":"Trace ids on findings.","type":"object","additionalProperties":false,"properties":{"enabled":{"description":"Switches them.","type":"boolean"}}}}},"input_source":{"description":"Who wrote the agent's input.","type":"string","enum":["maintainer","external"]},"allow_forge_write":{"description":"Lets an agent with external input write to the forge. Never inherited.","type":"boolean"},"allow_ci_variable_credential":{"description":"Lets a credential come from a CI variable. Never inherited.","type":"boolean"},"allowed_remote_resources":{"description":"URL prefixes from which this harness's files may come. Never inherited.","type":"array","items":{"type":"string"}},"allow_runtime_fetch":{"description":"Lets the agent fetch skills as it works. Never inherited.","type":"boolean"},"max_runtime_fetches":{"description":"How many skills it may fetch. Never inherited.","type":"integer","minimum":1,"maximum":1000},"api_servers":{"description":"Servers on the host. They are never started.","type":"array","items":{"type":"object","additionalProperties":false,"properties":{"name":{"description":"Its name.","type":"string"},"script":{"description":"The script that starts it.","type":"string"},"port":{"description":"Its port.","type":"integer"},"env":{"description":"Its environment.","type":"object","additionalProperties":{"type":"string"}}}}},"overlays":{"description":"Settings that apply when a condition holds. Every overlay that matches applies, in order, before a child merges.","type":"array","maxItems":100,"items":{"type":"object","additionalProperties":false,"$comment":"Only `policy`, `pre_script`, `post_script`, `skills`, `providers`, `openshell`, `host_files`, `env`, `validation_loop` can be conditional: move it to the top level, or remove it.","required":["when"],"properties":{"when":{"description":"A CEL expression over `event`, `runtime.forge` and `config`.","type":"string"},"policy":{"$ref":"#/properties/policy"},"pre_script":{"$ref":"#/properties/pre_script"},"post_script":{"$ref":"#/properties/post_script"},"skills":{"$ref":"#/properties/skills"},"providers":{"$ref":"#/properties/providers"},"openshell":{"$ref":"#/properties/openshell"},"host_files":{"$ref":"#/properties/host_files"},"env":{"$ref":"#/properties/env"},"runner_env":{"$ref":"#/properties/runner_env"},"validation_loop":{"$ref":"#/properties/validation_loop"}}}},"forge":{"description":"Settings by platform (github, gitlab or jira): the older form of overlays.","type":"object","additionalProperties":{"type":"object","additionalProperties":false,"$comment":"Only `policy`, `pre_script`, `post_script`, `skills`, `providers`, `openshell`, `host_files`, `env`, `validation_loop` can be conditional: move it to the top level, or remove it.","properties":{"policy":{"$ref":"#/properties/policy"},"pre_script":{"$ref":"#/properties/pre_script"},"post_script":{"$ref":"#/properties/post_script"},"skills":{"$ref":"#/properties/skills"},"providers":{"$ref":"#/properties/providers"},"openshell":{"$ref":"#/properties/openshell"},"host_files":{"$ref":"#/properties/host_files"},"env":{"$ref":"#/properties/env"},"runner_env":{"$ref":"#/properties/runner_env"},"validation_loop":{"$ref":"#/properties/validation_loop"}}},"deprecated":true}}};
const schema32 = {"description":"The policy file of an OpenShell sandbox.","type":"string"};
const schema33 = {"description":"Runs on the host before the agent: builtin:NAME, or a script.","type":"string"};
const schema34 = {"description":"Publishes the agent's result: builtin:NAME, or a script.","type":"string"};
const schema35 = {"description":"Skill folders. One named like a base's skill replaces it.","type":"array","items":{"description":"A folder, or a map from a folder to replacements for its files (null removes one).","type":["string","object"],"additionalProperties":{"type":"object","additionalProperties":{"type":["string","null"]}}}};
const schema36 = {"description":"Credential providers, by name or path.","type":"array","items":{"type":"string"}};
const schema37 = {"description":"Settings for OpenShell.","type":"object","additionalProperties":false,"properties":{"profiles":{"description":"Profile files to import.","type":"array","items":{"type":"string"}}}};
const schema38 = {"description":"Files copied into the sandbox. One with the same dest as a base's replaces it.","type":"array","items":{"type":"object","additionalProperties":false,"required":["src","dest"],"properties":{"src":{"description":"The file on the host.","type":"string"},"dest":{"description":"Its path in the sandbox, under /sandbox/ or /tmp/.","type":"string"},"expand":{"description":"Expands ${NAME} in its content.","type":"boolean"},"optional":{"description":"A missing file is not an error.","type":"boolean"},"allow_durable":{"description":"Allows a file that holds a long-lived credential.","type":"boolean"}}}};
const schema39 = {"description":"Environment variables, merged by name. ${NAME} is taken from the job's environment.","type":"object","additionalProperties":false,"properties":{"runner":{"description":"For the steps on the host. Built-in agents take their settings from here.","type":"object","additionalProperties":{"type":"string"}},"sandbox":{"description":"For the agent.","type":"object","additionalProperties":{"type":"string"}}}};
const schema40 = {"description":"The older spelling of env.runner.","type":"object","additionalProperties":{"type":"string"}};
const schema41 = {"description":"Checks the agent's result and sends errors back to it. Merged key by key.","type":"object","additionalProperties":false,"properties":{"schema":{"description":"The JSON Schema of the result.","type":"string"},"script":{"description":"A host script that checks the result.","type":"string"},"max_iterations":{"description":"How many tries the agent has.","type":"integer","minimum":0,"default":1},"feedback_mode":{"description":"Whether the script's output goes back to the agent.","type":"string","enum":["none","append"]},"preflight_check":{"description":"A command that must pass on the host before the run starts.","type":"string"}}};
const func1 = Object.prototype.hasOwnProperty;
const pattern4 = new RegExp("^(?!.*--)[a-z][a-z0-9_-]*$", "u");
const pattern5 = new RegExp("^#([0-9a-fA-F]{3}){1,2}$", "u");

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
if(data.model !== undefined){
let data8 = data.model;
if(typeof data8 !== "string"){
const err11 = {instancePath:instancePath+"/model",schemaPath:"#/properties/model/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.model.type,parentSchema:schema31.properties.model,data:data8};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data.effort !== undefined){
let data9 = data.effort;
if(typeof data9 !== "string"){
const err12 = {instancePath:instancePath+"/effort",schemaPath:"#/properties/effort/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.effort.type,parentSchema:schema31.properties.effort,data:data9};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(!(((((((data9 === "off") || (data9 === "minimal")) || (data9 === "low")) || (data9 === "medium")) || (data9 === "high")) || (data9 === "xhigh")) || (data9 === "max"))){
const err13 = {instancePath:instancePath+"/effort",schemaPath:"#/properties/effort/enum",keyword:"enum",params:{allowedValues: schema31.properties.effort.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.effort.enum,parentSchema:schema31.properties.effort,data:data9};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data.tools !== undefined){
let data10 = data.tools;
if(Array.isArray(data10)){
if(data10.length < 1){
const err14 = {instancePath:instancePath+"/tools",schemaPath:"#/properties/tools/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema31.properties.tools,data:data10};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const len0 = data10.length;
for(let i0=0; i0<len0; i0++){
let data11 = data10[i0];
if(typeof data11 !== "string"){
const err15 = {instancePath:instancePath+"/tools/" + i0,schemaPath:"#/properties/tools/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.tools.items.type,parentSchema:schema31.properties.tools.items,data:data11};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
}
else {
const err16 = {instancePath:instancePath+"/tools",schemaPath:"#/properties/tools/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.tools.type,parentSchema:schema31.properties.tools,data:data10};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data.color !== undefined){
let data12 = data.color;
if(typeof data12 === "string"){
if(!pattern5.test(data12)){
const err17 = {instancePath:instancePath+"/color",schemaPath:"#/properties/color/pattern",keyword:"pattern",params:{pattern: "^#([0-9a-fA-F]{3}){1,2}$"},message:"must match pattern \""+"^#([0-9a-fA-F]{3}){1,2}$"+"\"",schema:"^#([0-9a-fA-F]{3}){1,2}$",parentSchema:schema31.properties.color,data:data12};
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
const err18 = {instancePath:instancePath+"/color",schemaPath:"#/properties/color/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.color.type,parentSchema:schema31.properties.color,data:data12};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data.prompt !== undefined){
let data13 = data.prompt;
if(typeof data13 !== "string"){
const err19 = {instancePath:instancePath+"/prompt",schemaPath:"#/properties/prompt/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.prompt.type,parentSchema:schema31.properties.prompt,data:data13};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data.timeout_minutes !== undefined){
let data14 = data.timeout_minutes;
if(!(((typeof data14 == "number") && (!(data14 % 1) && !isNaN(data14))) && (isFinite(data14)))){
const err20 = {instancePath:instancePath+"/timeout_minutes",schemaPath:"#/properties/timeout_minutes/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.timeout_minutes.type,parentSchema:schema31.properties.timeout_minutes,data:data14};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 < 0 || isNaN(data14)){
const err21 = {instancePath:instancePath+"/timeout_minutes",schemaPath:"#/properties/timeout_minutes/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.timeout_minutes,data:data14};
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
if(data.readonly_repo !== undefined){
let data15 = data.readonly_repo;
if(typeof data15 !== "boolean"){
const err22 = {instancePath:instancePath+"/readonly_repo",schemaPath:"#/properties/readonly_repo/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.readonly_repo.type,parentSchema:schema31.properties.readonly_repo,data:data15};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data.pre_script !== undefined){
let data16 = data.pre_script;
if(typeof data16 !== "string"){
const err23 = {instancePath:instancePath+"/pre_script",schemaPath:"#/properties/pre_script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.pre_script.type,parentSchema:schema31.properties.pre_script,data:data16};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data.post_script !== undefined){
let data17 = data.post_script;
if(typeof data17 !== "string"){
const err24 = {instancePath:instancePath+"/post_script",schemaPath:"#/properties/post_script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.post_script.type,parentSchema:schema31.properties.post_script,data:data17};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
if(data.setup !== undefined){
let data18 = data.setup;
if(Array.isArray(data18)){
const len1 = data18.length;
for(let i1=0; i1<len1; i1++){
let data19 = data18[i1];
if(typeof data19 !== "string"){
const err25 = {instancePath:instancePath+"/setup/" + i1,schemaPath:"#/properties/setup/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.setup.items.type,parentSchema:schema31.properties.setup.items,data:data19};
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
const err26 = {instancePath:instancePath+"/setup",schemaPath:"#/properties/setup/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.setup.type,parentSchema:schema31.properties.setup,data:data18};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data.verify !== undefined){
let data20 = data.verify;
if(Array.isArray(data20)){
const len2 = data20.length;
for(let i2=0; i2<len2; i2++){
let data21 = data20[i2];
if((typeof data21 !== "string") && (!(data21 && typeof data21 == "object" && !Array.isArray(data21)))){
const err27 = {instancePath:instancePath+"/verify/" + i2,schemaPath:"#/properties/verify/items/type",keyword:"type",params:{type: schema31.properties.verify.items.type},message:"must be string,object",schema:schema31.properties.verify.items.type,parentSchema:schema31.properties.verify.items,data:data21};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
if(data21 && typeof data21 == "object" && !Array.isArray(data21)){
if(data21.run === undefined){
const err28 = {instancePath:instancePath+"/verify/" + i2,schemaPath:"#/properties/verify/items/required",keyword:"required",params:{missingProperty: "run"},message:"must have required property '"+"run"+"'",schema:schema31.properties.verify.items.required,parentSchema:schema31.properties.verify.items,data:data21};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
for(const key1 in data21){
if(!((key1 === "run") || (key1 === "paths"))){
const err29 = {instancePath:instancePath+"/verify/" + i2,schemaPath:"#/properties/verify/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.verify.items,data:data21};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
if(data21.run !== undefined){
let data22 = data21.run;
if(typeof data22 !== "string"){
const err30 = {instancePath:instancePath+"/verify/" + i2+"/run",schemaPath:"#/properties/verify/items/properties/run/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.verify.items.properties.run.type,parentSchema:schema31.properties.verify.items.properties.run,data:data22};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
if(data21.paths !== undefined){
let data23 = data21.paths;
if(Array.isArray(data23)){
const len3 = data23.length;
for(let i3=0; i3<len3; i3++){
let data24 = data23[i3];
if(typeof data24 !== "string"){
const err31 = {instancePath:instancePath+"/verify/" + i2+"/paths/" + i3,schemaPath:"#/properties/verify/items/properties/paths/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.verify.items.properties.paths.items.type,parentSchema:schema31.properties.verify.items.properties.paths.items,data:data24};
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
const err32 = {instancePath:instancePath+"/verify/" + i2+"/paths",schemaPath:"#/properties/verify/items/properties/paths/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.verify.items.properties.paths.type,parentSchema:schema31.properties.verify.items.properties.paths,data:data23};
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
}
}
else {
const err33 = {instancePath:instancePath+"/verify",schemaPath:"#/properties/verify/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.verify.type,parentSchema:schema31.properties.verify,data:data20};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
if(data.writes !== undefined){
let data25 = data.writes;
if(Array.isArray(data25)){
const len4 = data25.length;
for(let i4=0; i4<len4; i4++){
let data26 = data25[i4];
if(typeof data26 !== "string"){
const err34 = {instancePath:instancePath+"/writes/" + i4,schemaPath:"#/properties/writes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.writes.items.type,parentSchema:schema31.properties.writes.items,data:data26};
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
else {
const err35 = {instancePath:instancePath+"/writes",schemaPath:"#/properties/writes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.writes.type,parentSchema:schema31.properties.writes,data:data25};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
if(data.protected_files !== undefined){
let data27 = data.protected_files;
if(Array.isArray(data27)){
const len5 = data27.length;
for(let i5=0; i5<len5; i5++){
let data28 = data27[i5];
if(typeof data28 !== "string"){
const err36 = {instancePath:instancePath+"/protected_files/" + i5,schemaPath:"#/properties/protected_files/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.protected_files.items.type,parentSchema:schema31.properties.protected_files.items,data:data28};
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
const err37 = {instancePath:instancePath+"/protected_files",schemaPath:"#/properties/protected_files/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.protected_files.type,parentSchema:schema31.properties.protected_files,data:data27};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
if(data.registries !== undefined){
let data29 = data.registries;
if(Array.isArray(data29)){
const len6 = data29.length;
for(let i6=0; i6<len6; i6++){
let data30 = data29[i6];
if(typeof data30 !== "string"){
const err38 = {instancePath:instancePath+"/registries/" + i6,schemaPath:"#/properties/registries/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.registries.items.type,parentSchema:schema31.properties.registries.items,data:data30};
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
const err39 = {instancePath:instancePath+"/registries",schemaPath:"#/properties/registries/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.registries.type,parentSchema:schema31.properties.registries,data:data29};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
if(data.skills !== undefined){
let data31 = data.skills;
if(Array.isArray(data31)){
const len7 = data31.length;
for(let i7=0; i7<len7; i7++){
let data32 = data31[i7];
if((typeof data32 !== "string") && (!(data32 && typeof data32 == "object" && !Array.isArray(data32)))){
const err40 = {instancePath:instancePath+"/skills/" + i7,schemaPath:"#/properties/skills/items/type",keyword:"type",params:{type: schema31.properties.skills.items.type},message:"must be string,object",schema:schema31.properties.skills.items.type,parentSchema:schema31.properties.skills.items,data:data32};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
if(data32 && typeof data32 == "object" && !Array.isArray(data32)){
for(const key2 in data32){
let data33 = data32[key2];
if(data33 && typeof data33 == "object" && !Array.isArray(data33)){
for(const key3 in data33){
let data34 = data33[key3];
if((typeof data34 !== "string") && (data34 !== null)){
const err41 = {instancePath:instancePath+"/skills/" + i7+"/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/skills/items/additionalProperties/additionalProperties/type",keyword:"type",params:{type: schema31.properties.skills.items.additionalProperties.additionalProperties.type},message:"must be string,null",schema:schema31.properties.skills.items.additionalProperties.additionalProperties.type,parentSchema:schema31.properties.skills.items.additionalProperties.additionalProperties,data:data34};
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
const err42 = {instancePath:instancePath+"/skills/" + i7+"/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/skills/items/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.skills.items.additionalProperties.type,parentSchema:schema31.properties.skills.items.additionalProperties,data:data33};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
}
}
}
else {
const err43 = {instancePath:instancePath+"/skills",schemaPath:"#/properties/skills/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.skills.type,parentSchema:schema31.properties.skills,data:data31};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
if(data.plugins !== undefined){
let data35 = data.plugins;
if(Array.isArray(data35)){
const len8 = data35.length;
for(let i8=0; i8<len8; i8++){
let data36 = data35[i8];
if((typeof data36 !== "string") && (!(data36 && typeof data36 == "object" && !Array.isArray(data36)))){
const err44 = {instancePath:instancePath+"/plugins/" + i8,schemaPath:"#/properties/plugins/items/type",keyword:"type",params:{type: schema31.properties.plugins.items.type},message:"must be string,object",schema:schema31.properties.plugins.items.type,parentSchema:schema31.properties.plugins.items,data:data36};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
if(data36 && typeof data36 == "object" && !Array.isArray(data36)){
if(data36.path === undefined){
const err45 = {instancePath:instancePath+"/plugins/" + i8,schemaPath:"#/properties/plugins/items/required",keyword:"required",params:{missingProperty: "path"},message:"must have required property '"+"path"+"'",schema:schema31.properties.plugins.items.required,parentSchema:schema31.properties.plugins.items,data:data36};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
for(const key4 in data36){
if(!(((key4 === "path") || (key4 === "env")) || (key4 === "pi"))){
const err46 = {instancePath:instancePath+"/plugins/" + i8,schemaPath:"#/properties/plugins/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.plugins.items,data:data36};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
if(data36.path !== undefined){
let data37 = data36.path;
if(typeof data37 !== "string"){
const err47 = {instancePath:instancePath+"/plugins/" + i8+"/path",schemaPath:"#/properties/plugins/items/properties/path/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.plugins.items.properties.path.type,parentSchema:schema31.properties.plugins.items.properties.path,data:data37};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
}
if(data36.env !== undefined){
let data38 = data36.env;
if(data38 && typeof data38 == "object" && !Array.isArray(data38)){
for(const key5 in data38){
let data39 = data38[key5];
if(typeof data39 !== "string"){
const err48 = {instancePath:instancePath+"/plugins/" + i8+"/env/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/plugins/items/properties/env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.plugins.items.properties.env.additionalProperties.type,parentSchema:schema31.properties.plugins.items.properties.env.additionalProperties,data:data39};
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
const err49 = {instancePath:instancePath+"/plugins/" + i8+"/env",schemaPath:"#/properties/plugins/items/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.plugins.items.properties.env.type,parentSchema:schema31.properties.plugins.items.properties.env,data:data38};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
if(data36.pi !== undefined){
let data40 = data36.pi;
if(data40 && typeof data40 == "object" && !Array.isArray(data40)){
for(const key6 in data40){
if(!(key6 === "args")){
const err50 = {instancePath:instancePath+"/plugins/" + i8+"/pi",schemaPath:"#/properties/plugins/items/properties/pi/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.plugins.items.properties.pi,data:data40};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
}
if(data40.args !== undefined){
let data41 = data40.args;
if(Array.isArray(data41)){
const len9 = data41.length;
for(let i9=0; i9<len9; i9++){
let data42 = data41[i9];
if(typeof data42 !== "string"){
const err51 = {instancePath:instancePath+"/plugins/" + i8+"/pi/args/" + i9,schemaPath:"#/properties/plugins/items/properties/pi/properties/args/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.plugins.items.properties.pi.properties.args.items.type,parentSchema:schema31.properties.plugins.items.properties.pi.properties.args.items,data:data42};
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
const err52 = {instancePath:instancePath+"/plugins/" + i8+"/pi/args",schemaPath:"#/properties/plugins/items/properties/pi/properties/args/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.plugins.items.properties.pi.properties.args.type,parentSchema:schema31.properties.plugins.items.properties.pi.properties.args,data:data41};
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
const err53 = {instancePath:instancePath+"/plugins/" + i8+"/pi",schemaPath:"#/properties/plugins/items/properties/pi/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.plugins.items.properties.pi.type,parentSchema:schema31.properties.plugins.items.properties.pi,data:data40};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
}
}
}
}
else {
const err54 = {instancePath:instancePath+"/plugins",schemaPath:"#/properties/plugins/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.plugins.type,parentSchema:schema31.properties.plugins,data:data35};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
}
if(data.agent_input !== undefined){
let data43 = data.agent_input;
if(typeof data43 !== "string"){
const err55 = {instancePath:instancePath+"/agent_input",schemaPath:"#/properties/agent_input/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.agent_input.type,parentSchema:schema31.properties.agent_input,data:data43};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
}
if(data.host_files !== undefined){
let data44 = data.host_files;
if(Array.isArray(data44)){
const len10 = data44.length;
for(let i10=0; i10<len10; i10++){
let data45 = data44[i10];
if(data45 && typeof data45 == "object" && !Array.isArray(data45)){
if(data45.src === undefined){
const err56 = {instancePath:instancePath+"/host_files/" + i10,schemaPath:"#/properties/host_files/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema31.properties.host_files.items.required,parentSchema:schema31.properties.host_files.items,data:data45};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
if(data45.dest === undefined){
const err57 = {instancePath:instancePath+"/host_files/" + i10,schemaPath:"#/properties/host_files/items/required",keyword:"required",params:{missingProperty: "dest"},message:"must have required property '"+"dest"+"'",schema:schema31.properties.host_files.items.required,parentSchema:schema31.properties.host_files.items,data:data45};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
for(const key7 in data45){
if(!(((((key7 === "src") || (key7 === "dest")) || (key7 === "expand")) || (key7 === "optional")) || (key7 === "allow_durable"))){
const err58 = {instancePath:instancePath+"/host_files/" + i10,schemaPath:"#/properties/host_files/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.host_files.items,data:data45};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
}
if(data45.src !== undefined){
let data46 = data45.src;
if(typeof data46 !== "string"){
const err59 = {instancePath:instancePath+"/host_files/" + i10+"/src",schemaPath:"#/properties/host_files/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.host_files.items.properties.src.type,parentSchema:schema31.properties.host_files.items.properties.src,data:data46};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
}
if(data45.dest !== undefined){
let data47 = data45.dest;
if(typeof data47 !== "string"){
const err60 = {instancePath:instancePath+"/host_files/" + i10+"/dest",schemaPath:"#/properties/host_files/items/properties/dest/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.host_files.items.properties.dest.type,parentSchema:schema31.properties.host_files.items.properties.dest,data:data47};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
}
if(data45.expand !== undefined){
let data48 = data45.expand;
if(typeof data48 !== "boolean"){
const err61 = {instancePath:instancePath+"/host_files/" + i10+"/expand",schemaPath:"#/properties/host_files/items/properties/expand/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.host_files.items.properties.expand.type,parentSchema:schema31.properties.host_files.items.properties.expand,data:data48};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
}
if(data45.optional !== undefined){
let data49 = data45.optional;
if(typeof data49 !== "boolean"){
const err62 = {instancePath:instancePath+"/host_files/" + i10+"/optional",schemaPath:"#/properties/host_files/items/properties/optional/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.host_files.items.properties.optional.type,parentSchema:schema31.properties.host_files.items.properties.optional,data:data49};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
}
if(data45.allow_durable !== undefined){
let data50 = data45.allow_durable;
if(typeof data50 !== "boolean"){
const err63 = {instancePath:instancePath+"/host_files/" + i10+"/allow_durable",schemaPath:"#/properties/host_files/items/properties/allow_durable/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.host_files.items.properties.allow_durable.type,parentSchema:schema31.properties.host_files.items.properties.allow_durable,data:data50};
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
const err64 = {instancePath:instancePath+"/host_files/" + i10,schemaPath:"#/properties/host_files/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.host_files.items.type,parentSchema:schema31.properties.host_files.items,data:data45};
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
const err65 = {instancePath:instancePath+"/host_files",schemaPath:"#/properties/host_files/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.host_files.type,parentSchema:schema31.properties.host_files,data:data44};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
}
if(data.env !== undefined){
let data51 = data.env;
if(data51 && typeof data51 == "object" && !Array.isArray(data51)){
for(const key8 in data51){
if(!((key8 === "runner") || (key8 === "sandbox"))){
const err66 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key8},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.env,data:data51};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
}
if(data51.runner !== undefined){
let data52 = data51.runner;
if(data52 && typeof data52 == "object" && !Array.isArray(data52)){
for(const key9 in data52){
let data53 = data52[key9];
if(typeof data53 !== "string"){
const err67 = {instancePath:instancePath+"/env/runner/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/properties/runner/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.env.properties.runner.additionalProperties.type,parentSchema:schema31.properties.env.properties.runner.additionalProperties,data:data53};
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
const err68 = {instancePath:instancePath+"/env/runner",schemaPath:"#/properties/env/properties/runner/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.env.properties.runner.type,parentSchema:schema31.properties.env.properties.runner,data:data52};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
}
if(data51.sandbox !== undefined){
let data54 = data51.sandbox;
if(data54 && typeof data54 == "object" && !Array.isArray(data54)){
for(const key10 in data54){
let data55 = data54[key10];
if(typeof data55 !== "string"){
const err69 = {instancePath:instancePath+"/env/sandbox/" + key10.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/properties/sandbox/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.env.properties.sandbox.additionalProperties.type,parentSchema:schema31.properties.env.properties.sandbox.additionalProperties,data:data55};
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
const err70 = {instancePath:instancePath+"/env/sandbox",schemaPath:"#/properties/env/properties/sandbox/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.env.properties.sandbox.type,parentSchema:schema31.properties.env.properties.sandbox,data:data54};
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
const err71 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.env.type,parentSchema:schema31.properties.env,data:data51};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
}
if(data.runner_env !== undefined){
let data56 = data.runner_env;
if(data56 && typeof data56 == "object" && !Array.isArray(data56)){
for(const key11 in data56){
let data57 = data56[key11];
if(typeof data57 !== "string"){
const err72 = {instancePath:instancePath+"/runner_env/" + key11.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/runner_env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.runner_env.additionalProperties.type,parentSchema:schema31.properties.runner_env.additionalProperties,data:data57};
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
const err73 = {instancePath:instancePath+"/runner_env",schemaPath:"#/properties/runner_env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.runner_env.type,parentSchema:schema31.properties.runner_env,data:data56};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
}
if(data.validation_loop !== undefined){
let data58 = data.validation_loop;
if(data58 && typeof data58 == "object" && !Array.isArray(data58)){
for(const key12 in data58){
if(!(((((key12 === "schema") || (key12 === "script")) || (key12 === "max_iterations")) || (key12 === "feedback_mode")) || (key12 === "preflight_check"))){
const err74 = {instancePath:instancePath+"/validation_loop",schemaPath:"#/properties/validation_loop/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key12},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.validation_loop,data:data58};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
}
if(data58.schema !== undefined){
let data59 = data58.schema;
if(typeof data59 !== "string"){
const err75 = {instancePath:instancePath+"/validation_loop/schema",schemaPath:"#/properties/validation_loop/properties/schema/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.validation_loop.properties.schema.type,parentSchema:schema31.properties.validation_loop.properties.schema,data:data59};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
}
if(data58.script !== undefined){
let data60 = data58.script;
if(typeof data60 !== "string"){
const err76 = {instancePath:instancePath+"/validation_loop/script",schemaPath:"#/properties/validation_loop/properties/script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.validation_loop.properties.script.type,parentSchema:schema31.properties.validation_loop.properties.script,data:data60};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
}
if(data58.max_iterations !== undefined){
let data61 = data58.max_iterations;
if(!(((typeof data61 == "number") && (!(data61 % 1) && !isNaN(data61))) && (isFinite(data61)))){
const err77 = {instancePath:instancePath+"/validation_loop/max_iterations",schemaPath:"#/properties/validation_loop/properties/max_iterations/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.validation_loop.properties.max_iterations.type,parentSchema:schema31.properties.validation_loop.properties.max_iterations,data:data61};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
if((typeof data61 == "number") && (isFinite(data61))){
if(data61 < 0 || isNaN(data61)){
const err78 = {instancePath:instancePath+"/validation_loop/max_iterations",schemaPath:"#/properties/validation_loop/properties/max_iterations/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.validation_loop.properties.max_iterations,data:data61};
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
if(data58.feedback_mode !== undefined){
let data62 = data58.feedback_mode;
if(typeof data62 !== "string"){
const err79 = {instancePath:instancePath+"/validation_loop/feedback_mode",schemaPath:"#/properties/validation_loop/properties/feedback_mode/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.validation_loop.properties.feedback_mode.type,parentSchema:schema31.properties.validation_loop.properties.feedback_mode,data:data62};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
if(!((data62 === "none") || (data62 === "append"))){
const err80 = {instancePath:instancePath+"/validation_loop/feedback_mode",schemaPath:"#/properties/validation_loop/properties/feedback_mode/enum",keyword:"enum",params:{allowedValues: schema31.properties.validation_loop.properties.feedback_mode.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.validation_loop.properties.feedback_mode.enum,parentSchema:schema31.properties.validation_loop.properties.feedback_mode,data:data62};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
}
if(data58.preflight_check !== undefined){
let data63 = data58.preflight_check;
if(typeof data63 !== "string"){
const err81 = {instancePath:instancePath+"/validation_loop/preflight_check",schemaPath:"#/properties/validation_loop/properties/preflight_check/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.validation_loop.properties.preflight_check.type,parentSchema:schema31.properties.validation_loop.properties.preflight_check,data:data63};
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
const err82 = {instancePath:instancePath+"/validation_loop",schemaPath:"#/properties/validation_loop/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.validation_loop.type,parentSchema:schema31.properties.validation_loop,data:data58};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
}
if(data.image !== undefined){
let data64 = data.image;
if(typeof data64 !== "string"){
const err83 = {instancePath:instancePath+"/image",schemaPath:"#/properties/image/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.image.type,parentSchema:schema31.properties.image,data:data64};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
}
if(data.policy !== undefined){
let data65 = data.policy;
if(typeof data65 !== "string"){
const err84 = {instancePath:instancePath+"/policy",schemaPath:"#/properties/policy/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.policy.type,parentSchema:schema31.properties.policy,data:data65};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
}
if(data.sandbox_timeout_seconds !== undefined){
let data66 = data.sandbox_timeout_seconds;
if(!(((typeof data66 == "number") && (!(data66 % 1) && !isNaN(data66))) && (isFinite(data66)))){
const err85 = {instancePath:instancePath+"/sandbox_timeout_seconds",schemaPath:"#/properties/sandbox_timeout_seconds/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.sandbox_timeout_seconds.type,parentSchema:schema31.properties.sandbox_timeout_seconds,data:data66};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
if((typeof data66 == "number") && (isFinite(data66))){
if(data66 > 600 || isNaN(data66)){
const err86 = {instancePath:instancePath+"/sandbox_timeout_seconds",schemaPath:"#/properties/sandbox_timeout_seconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 600},message:"must be <= 600",schema:600,parentSchema:schema31.properties.sandbox_timeout_seconds,data:data66};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
if(data66 < 30 || isNaN(data66)){
const err87 = {instancePath:instancePath+"/sandbox_timeout_seconds",schemaPath:"#/properties/sandbox_timeout_seconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 30},message:"must be >= 30",schema:30,parentSchema:schema31.properties.sandbox_timeout_seconds,data:data66};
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
if(data.providers !== undefined){
let data67 = data.providers;
if(Array.isArray(data67)){
const len11 = data67.length;
for(let i11=0; i11<len11; i11++){
let data68 = data67[i11];
if(typeof data68 !== "string"){
const err88 = {instancePath:instancePath+"/providers/" + i11,schemaPath:"#/properties/providers/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.providers.items.type,parentSchema:schema31.properties.providers.items,data:data68};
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
const err89 = {instancePath:instancePath+"/providers",schemaPath:"#/properties/providers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.providers.type,parentSchema:schema31.properties.providers,data:data67};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
}
if(data.openshell !== undefined){
let data69 = data.openshell;
if(data69 && typeof data69 == "object" && !Array.isArray(data69)){
for(const key13 in data69){
if(!(key13 === "profiles")){
const err90 = {instancePath:instancePath+"/openshell",schemaPath:"#/properties/openshell/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key13},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.openshell,data:data69};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
}
if(data69.profiles !== undefined){
let data70 = data69.profiles;
if(Array.isArray(data70)){
const len12 = data70.length;
for(let i12=0; i12<len12; i12++){
let data71 = data70[i12];
if(typeof data71 !== "string"){
const err91 = {instancePath:instancePath+"/openshell/profiles/" + i12,schemaPath:"#/properties/openshell/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.openshell.properties.profiles.items.type,parentSchema:schema31.properties.openshell.properties.profiles.items,data:data71};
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
const err92 = {instancePath:instancePath+"/openshell/profiles",schemaPath:"#/properties/openshell/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.openshell.properties.profiles.type,parentSchema:schema31.properties.openshell.properties.profiles,data:data70};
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
const err93 = {instancePath:instancePath+"/openshell",schemaPath:"#/properties/openshell/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.openshell.type,parentSchema:schema31.properties.openshell,data:data69};
if(vErrors === null){
vErrors = [err93];
}
else {
vErrors.push(err93);
}
errors++;
}
}
if(data.privilege_levels !== undefined){
let data72 = data.privilege_levels;
if(data72 && typeof data72 == "object" && !Array.isArray(data72)){
for(const key14 in data72){
if(!((((key14 === "pre_script") || (key14 === "runtime")) || (key14 === "post_script")) || (key14 === "default"))){
const err94 = {instancePath:instancePath+"/privilege_levels",schemaPath:"#/properties/privilege_levels/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key14},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.privilege_levels,data:data72};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
}
if(data72.pre_script !== undefined){
let data73 = data72.pre_script;
if(typeof data73 !== "string"){
const err95 = {instancePath:instancePath+"/privilege_levels/pre_script",schemaPath:"#/properties/privilege_levels/properties/pre_script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.privilege_levels.properties.pre_script.type,parentSchema:schema31.properties.privilege_levels.properties.pre_script,data:data73};
if(vErrors === null){
vErrors = [err95];
}
else {
vErrors.push(err95);
}
errors++;
}
}
if(data72.runtime !== undefined){
let data74 = data72.runtime;
if(typeof data74 !== "string"){
const err96 = {instancePath:instancePath+"/privilege_levels/runtime",schemaPath:"#/properties/privilege_levels/properties/runtime/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.privilege_levels.properties.runtime.type,parentSchema:schema31.properties.privilege_levels.properties.runtime,data:data74};
if(vErrors === null){
vErrors = [err96];
}
else {
vErrors.push(err96);
}
errors++;
}
}
if(data72.post_script !== undefined){
let data75 = data72.post_script;
if(typeof data75 !== "string"){
const err97 = {instancePath:instancePath+"/privilege_levels/post_script",schemaPath:"#/properties/privilege_levels/properties/post_script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.privilege_levels.properties.post_script.type,parentSchema:schema31.properties.privilege_levels.properties.post_script,data:data75};
if(vErrors === null){
vErrors = [err97];
}
else {
vErrors.push(err97);
}
errors++;
}
}
if(data72.default !== undefined){
let data76 = data72.default;
if(typeof data76 !== "string"){
const err98 = {instancePath:instancePath+"/privilege_levels/default",schemaPath:"#/properties/privilege_levels/properties/default/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.privilege_levels.properties.default.type,parentSchema:schema31.properties.privilege_levels.properties.default,data:data76};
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
const err99 = {instancePath:instancePath+"/privilege_levels",schemaPath:"#/properties/privilege_levels/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.privilege_levels.type,parentSchema:schema31.properties.privilege_levels,data:data72};
if(vErrors === null){
vErrors = [err99];
}
else {
vErrors.push(err99);
}
errors++;
}
}
if(data.security !== undefined){
let data77 = data.security;
if(data77 && typeof data77 == "object" && !Array.isArray(data77)){
for(const key15 in data77){
if(!((((((key15 === "enabled") || (key15 === "fail_mode")) || (key15 === "host_scanners")) || (key15 === "sandbox_hooks")) || (key15 === "escalation")) || (key15 === "trace"))){
const err100 = {instancePath:instancePath+"/security",schemaPath:"#/properties/security/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key15},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.security,data:data77};
if(vErrors === null){
vErrors = [err100];
}
else {
vErrors.push(err100);
}
errors++;
}
}
if(data77.enabled !== undefined){
let data78 = data77.enabled;
if(typeof data78 !== "boolean"){
const err101 = {instancePath:instancePath+"/security/enabled",schemaPath:"#/properties/security/properties/enabled/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.enabled.type,parentSchema:schema31.properties.security.properties.enabled,data:data78};
if(vErrors === null){
vErrors = [err101];
}
else {
vErrors.push(err101);
}
errors++;
}
}
if(data77.fail_mode !== undefined){
let data79 = data77.fail_mode;
if(typeof data79 !== "string"){
const err102 = {instancePath:instancePath+"/security/fail_mode",schemaPath:"#/properties/security/properties/fail_mode/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.security.properties.fail_mode.type,parentSchema:schema31.properties.security.properties.fail_mode,data:data79};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
if(!((data79 === "closed") || (data79 === "open"))){
const err103 = {instancePath:instancePath+"/security/fail_mode",schemaPath:"#/properties/security/properties/fail_mode/enum",keyword:"enum",params:{allowedValues: schema31.properties.security.properties.fail_mode.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.security.properties.fail_mode.enum,parentSchema:schema31.properties.security.properties.fail_mode,data:data79};
if(vErrors === null){
vErrors = [err103];
}
else {
vErrors.push(err103);
}
errors++;
}
}
if(data77.host_scanners !== undefined){
let data80 = data77.host_scanners;
if(data80 && typeof data80 == "object" && !Array.isArray(data80)){
for(const key16 in data80){
if(!(((((key16 === "unicode_normalizer") || (key16 === "context_injection")) || (key16 === "ssrf_validator")) || (key16 === "secret_redactor")) || (key16 === "llm_guard"))){
const err104 = {instancePath:instancePath+"/security/host_scanners",schemaPath:"#/properties/security/properties/host_scanners/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key16},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.security.properties.host_scanners,data:data80};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
}
errors++;
}
}
if(data80.unicode_normalizer !== undefined){
let data81 = data80.unicode_normalizer;
if(typeof data81 !== "boolean"){
const err105 = {instancePath:instancePath+"/security/host_scanners/unicode_normalizer",schemaPath:"#/properties/security/properties/host_scanners/properties/unicode_normalizer/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.host_scanners.properties.unicode_normalizer.type,parentSchema:schema31.properties.security.properties.host_scanners.properties.unicode_normalizer,data:data81};
if(vErrors === null){
vErrors = [err105];
}
else {
vErrors.push(err105);
}
errors++;
}
}
if(data80.context_injection !== undefined){
let data82 = data80.context_injection;
if(typeof data82 !== "boolean"){
const err106 = {instancePath:instancePath+"/security/host_scanners/context_injection",schemaPath:"#/properties/security/properties/host_scanners/properties/context_injection/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.host_scanners.properties.context_injection.type,parentSchema:schema31.properties.security.properties.host_scanners.properties.context_injection,data:data82};
if(vErrors === null){
vErrors = [err106];
}
else {
vErrors.push(err106);
}
errors++;
}
}
if(data80.ssrf_validator !== undefined){
let data83 = data80.ssrf_validator;
if(typeof data83 !== "boolean"){
const err107 = {instancePath:instancePath+"/security/host_scanners/ssrf_validator",schemaPath:"#/properties/security/properties/host_scanners/properties/ssrf_validator/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.host_scanners.properties.ssrf_validator.type,parentSchema:schema31.properties.security.properties.host_scanners.properties.ssrf_validator,data:data83};
if(vErrors === null){
vErrors = [err107];
}
else {
vErrors.push(err107);
}
errors++;
}
}
if(data80.secret_redactor !== undefined){
let data84 = data80.secret_redactor;
if(typeof data84 !== "boolean"){
const err108 = {instancePath:instancePath+"/security/host_scanners/secret_redactor",schemaPath:"#/properties/security/properties/host_scanners/properties/secret_redactor/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.host_scanners.properties.secret_redactor.type,parentSchema:schema31.properties.security.properties.host_scanners.properties.secret_redactor,data:data84};
if(vErrors === null){
vErrors = [err108];
}
else {
vErrors.push(err108);
}
errors++;
}
}
if(data80.llm_guard !== undefined){
let data85 = data80.llm_guard;
if(data85 && typeof data85 == "object" && !Array.isArray(data85)){
for(const key17 in data85){
if(!(((key17 === "enabled") || (key17 === "threshold")) || (key17 === "match_type"))){
const err109 = {instancePath:instancePath+"/security/host_scanners/llm_guard",schemaPath:"#/properties/security/properties/host_scanners/properties/llm_guard/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key17},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.security.properties.host_scanners.properties.llm_guard,data:data85};
if(vErrors === null){
vErrors = [err109];
}
else {
vErrors.push(err109);
}
errors++;
}
}
if(data85.enabled !== undefined){
let data86 = data85.enabled;
if(typeof data86 !== "boolean"){
const err110 = {instancePath:instancePath+"/security/host_scanners/llm_guard/enabled",schemaPath:"#/properties/security/properties/host_scanners/properties/llm_guard/properties/enabled/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.enabled.type,parentSchema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.enabled,data:data86};
if(vErrors === null){
vErrors = [err110];
}
else {
vErrors.push(err110);
}
errors++;
}
}
if(data85.threshold !== undefined){
let data87 = data85.threshold;
if((typeof data87 == "number") && (isFinite(data87))){
if(data87 > 1 || isNaN(data87)){
const err111 = {instancePath:instancePath+"/security/host_scanners/llm_guard/threshold",schemaPath:"#/properties/security/properties/host_scanners/properties/llm_guard/properties/threshold/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.threshold,data:data87};
if(vErrors === null){
vErrors = [err111];
}
else {
vErrors.push(err111);
}
errors++;
}
if(data87 < 0 || isNaN(data87)){
const err112 = {instancePath:instancePath+"/security/host_scanners/llm_guard/threshold",schemaPath:"#/properties/security/properties/host_scanners/properties/llm_guard/properties/threshold/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.threshold,data:data87};
if(vErrors === null){
vErrors = [err112];
}
else {
vErrors.push(err112);
}
errors++;
}
}
else {
const err113 = {instancePath:instancePath+"/security/host_scanners/llm_guard/threshold",schemaPath:"#/properties/security/properties/host_scanners/properties/llm_guard/properties/threshold/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.threshold.type,parentSchema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.threshold,data:data87};
if(vErrors === null){
vErrors = [err113];
}
else {
vErrors.push(err113);
}
errors++;
}
}
if(data85.match_type !== undefined){
let data88 = data85.match_type;
if(typeof data88 !== "string"){
const err114 = {instancePath:instancePath+"/security/host_scanners/llm_guard/match_type",schemaPath:"#/properties/security/properties/host_scanners/properties/llm_guard/properties/match_type/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.match_type.type,parentSchema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.match_type,data:data88};
if(vErrors === null){
vErrors = [err114];
}
else {
vErrors.push(err114);
}
errors++;
}
if(!((data88 === "sentence") || (data88 === "full"))){
const err115 = {instancePath:instancePath+"/security/host_scanners/llm_guard/match_type",schemaPath:"#/properties/security/properties/host_scanners/properties/llm_guard/properties/match_type/enum",keyword:"enum",params:{allowedValues: schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.match_type.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.match_type.enum,parentSchema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.match_type,data:data88};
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
const err116 = {instancePath:instancePath+"/security/host_scanners/llm_guard",schemaPath:"#/properties/security/properties/host_scanners/properties/llm_guard/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.security.properties.host_scanners.properties.llm_guard.type,parentSchema:schema31.properties.security.properties.host_scanners.properties.llm_guard,data:data85};
if(vErrors === null){
vErrors = [err116];
}
else {
vErrors.push(err116);
}
errors++;
}
}
}
else {
const err117 = {instancePath:instancePath+"/security/host_scanners",schemaPath:"#/properties/security/properties/host_scanners/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.security.properties.host_scanners.type,parentSchema:schema31.properties.security.properties.host_scanners,data:data80};
if(vErrors === null){
vErrors = [err117];
}
else {
vErrors.push(err117);
}
errors++;
}
}
if(data77.sandbox_hooks !== undefined){
let data89 = data77.sandbox_hooks;
if(data89 && typeof data89 == "object" && !Array.isArray(data89)){
for(const key18 in data89){
if(!((((((((key18 === "tirith") || (key18 === "ssrf_pretool")) || (key18 === "canary_pretool")) || (key18 === "canary_posttool")) || (key18 === "tool_allowlist_pretool")) || (key18 === "context_suppress_posttool")) || (key18 === "unicode_posttool")) || (key18 === "secret_redact_posttool"))){
const err118 = {instancePath:instancePath+"/security/sandbox_hooks",schemaPath:"#/properties/security/properties/sandbox_hooks/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key18},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.security.properties.sandbox_hooks,data:data89};
if(vErrors === null){
vErrors = [err118];
}
else {
vErrors.push(err118);
}
errors++;
}
}
if(data89.tirith !== undefined){
let data90 = data89.tirith;
if(data90 && typeof data90 == "object" && !Array.isArray(data90)){
for(const key19 in data90){
if(!((key19 === "enabled") || (key19 === "fail_on"))){
const err119 = {instancePath:instancePath+"/security/sandbox_hooks/tirith",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/tirith/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key19},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.tirith,data:data90};
if(vErrors === null){
vErrors = [err119];
}
else {
vErrors.push(err119);
}
errors++;
}
}
if(data90.enabled !== undefined){
let data91 = data90.enabled;
if(typeof data91 !== "boolean"){
const err120 = {instancePath:instancePath+"/security/sandbox_hooks/tirith/enabled",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/tirith/properties/enabled/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.sandbox_hooks.properties.tirith.properties.enabled.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.tirith.properties.enabled,data:data91};
if(vErrors === null){
vErrors = [err120];
}
else {
vErrors.push(err120);
}
errors++;
}
}
if(data90.fail_on !== undefined){
let data92 = data90.fail_on;
if(typeof data92 !== "string"){
const err121 = {instancePath:instancePath+"/security/sandbox_hooks/tirith/fail_on",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/tirith/properties/fail_on/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.security.properties.sandbox_hooks.properties.tirith.properties.fail_on.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.tirith.properties.fail_on,data:data92};
if(vErrors === null){
vErrors = [err121];
}
else {
vErrors.push(err121);
}
errors++;
}
if(!(((data92 === "critical") || (data92 === "high")) || (data92 === "medium"))){
const err122 = {instancePath:instancePath+"/security/sandbox_hooks/tirith/fail_on",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/tirith/properties/fail_on/enum",keyword:"enum",params:{allowedValues: schema31.properties.security.properties.sandbox_hooks.properties.tirith.properties.fail_on.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.security.properties.sandbox_hooks.properties.tirith.properties.fail_on.enum,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.tirith.properties.fail_on,data:data92};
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
const err123 = {instancePath:instancePath+"/security/sandbox_hooks/tirith",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/tirith/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.security.properties.sandbox_hooks.properties.tirith.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.tirith,data:data90};
if(vErrors === null){
vErrors = [err123];
}
else {
vErrors.push(err123);
}
errors++;
}
}
if(data89.ssrf_pretool !== undefined){
let data93 = data89.ssrf_pretool;
if(typeof data93 !== "boolean"){
const err124 = {instancePath:instancePath+"/security/sandbox_hooks/ssrf_pretool",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/ssrf_pretool/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.sandbox_hooks.properties.ssrf_pretool.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.ssrf_pretool,data:data93};
if(vErrors === null){
vErrors = [err124];
}
else {
vErrors.push(err124);
}
errors++;
}
}
if(data89.canary_pretool !== undefined){
let data94 = data89.canary_pretool;
if(typeof data94 !== "boolean"){
const err125 = {instancePath:instancePath+"/security/sandbox_hooks/canary_pretool",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/canary_pretool/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.sandbox_hooks.properties.canary_pretool.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.canary_pretool,data:data94};
if(vErrors === null){
vErrors = [err125];
}
else {
vErrors.push(err125);
}
errors++;
}
}
if(data89.canary_posttool !== undefined){
let data95 = data89.canary_posttool;
if(typeof data95 !== "boolean"){
const err126 = {instancePath:instancePath+"/security/sandbox_hooks/canary_posttool",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/canary_posttool/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.sandbox_hooks.properties.canary_posttool.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.canary_posttool,data:data95};
if(vErrors === null){
vErrors = [err126];
}
else {
vErrors.push(err126);
}
errors++;
}
}
if(data89.tool_allowlist_pretool !== undefined){
let data96 = data89.tool_allowlist_pretool;
if(data96 && typeof data96 == "object" && !Array.isArray(data96)){
for(const key20 in data96){
if(!(key20 === "enabled")){
const err127 = {instancePath:instancePath+"/security/sandbox_hooks/tool_allowlist_pretool",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/tool_allowlist_pretool/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key20},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.tool_allowlist_pretool,data:data96};
if(vErrors === null){
vErrors = [err127];
}
else {
vErrors.push(err127);
}
errors++;
}
}
if(data96.enabled !== undefined){
let data97 = data96.enabled;
if(typeof data97 !== "boolean"){
const err128 = {instancePath:instancePath+"/security/sandbox_hooks/tool_allowlist_pretool/enabled",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/tool_allowlist_pretool/properties/enabled/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.sandbox_hooks.properties.tool_allowlist_pretool.properties.enabled.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.tool_allowlist_pretool.properties.enabled,data:data97};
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
const err129 = {instancePath:instancePath+"/security/sandbox_hooks/tool_allowlist_pretool",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/tool_allowlist_pretool/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.security.properties.sandbox_hooks.properties.tool_allowlist_pretool.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.tool_allowlist_pretool,data:data96};
if(vErrors === null){
vErrors = [err129];
}
else {
vErrors.push(err129);
}
errors++;
}
}
if(data89.context_suppress_posttool !== undefined){
let data98 = data89.context_suppress_posttool;
if(typeof data98 !== "boolean"){
const err130 = {instancePath:instancePath+"/security/sandbox_hooks/context_suppress_posttool",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/context_suppress_posttool/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.sandbox_hooks.properties.context_suppress_posttool.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.context_suppress_posttool,data:data98};
if(vErrors === null){
vErrors = [err130];
}
else {
vErrors.push(err130);
}
errors++;
}
}
if(data89.unicode_posttool !== undefined){
let data99 = data89.unicode_posttool;
if(typeof data99 !== "boolean"){
const err131 = {instancePath:instancePath+"/security/sandbox_hooks/unicode_posttool",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/unicode_posttool/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.sandbox_hooks.properties.unicode_posttool.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.unicode_posttool,data:data99};
if(vErrors === null){
vErrors = [err131];
}
else {
vErrors.push(err131);
}
errors++;
}
}
if(data89.secret_redact_posttool !== undefined){
let data100 = data89.secret_redact_posttool;
if(typeof data100 !== "boolean"){
const err132 = {instancePath:instancePath+"/security/sandbox_hooks/secret_redact_posttool",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/secret_redact_posttool/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.sandbox_hooks.properties.secret_redact_posttool.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.secret_redact_posttool,data:data100};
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
else {
const err133 = {instancePath:instancePath+"/security/sandbox_hooks",schemaPath:"#/properties/security/properties/sandbox_hooks/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.security.properties.sandbox_hooks.type,parentSchema:schema31.properties.security.properties.sandbox_hooks,data:data89};
if(vErrors === null){
vErrors = [err133];
}
else {
vErrors.push(err133);
}
errors++;
}
}
if(data77.escalation !== undefined){
let data101 = data77.escalation;
if(data101 && typeof data101 == "object" && !Array.isArray(data101)){
for(const key21 in data101){
if(!((key21 === "on_critical") || (key21 === "review_label"))){
const err134 = {instancePath:instancePath+"/security/escalation",schemaPath:"#/properties/security/properties/escalation/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key21},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.security.properties.escalation,data:data101};
if(vErrors === null){
vErrors = [err134];
}
else {
vErrors.push(err134);
}
errors++;
}
}
if(data101.on_critical !== undefined){
let data102 = data101.on_critical;
if(typeof data102 !== "string"){
const err135 = {instancePath:instancePath+"/security/escalation/on_critical",schemaPath:"#/properties/security/properties/escalation/properties/on_critical/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.security.properties.escalation.properties.on_critical.type,parentSchema:schema31.properties.security.properties.escalation.properties.on_critical,data:data102};
if(vErrors === null){
vErrors = [err135];
}
else {
vErrors.push(err135);
}
errors++;
}
if(!((data102 === "halt") || (data102 === "review"))){
const err136 = {instancePath:instancePath+"/security/escalation/on_critical",schemaPath:"#/properties/security/properties/escalation/properties/on_critical/enum",keyword:"enum",params:{allowedValues: schema31.properties.security.properties.escalation.properties.on_critical.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.security.properties.escalation.properties.on_critical.enum,parentSchema:schema31.properties.security.properties.escalation.properties.on_critical,data:data102};
if(vErrors === null){
vErrors = [err136];
}
else {
vErrors.push(err136);
}
errors++;
}
}
if(data101.review_label !== undefined){
let data103 = data101.review_label;
if(typeof data103 !== "string"){
const err137 = {instancePath:instancePath+"/security/escalation/review_label",schemaPath:"#/properties/security/properties/escalation/properties/review_label/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.security.properties.escalation.properties.review_label.type,parentSchema:schema31.properties.security.properties.escalation.properties.review_label,data:data103};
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
const err138 = {instancePath:instancePath+"/security/escalation",schemaPath:"#/properties/security/properties/escalation/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.security.properties.escalation.type,parentSchema:schema31.properties.security.properties.escalation,data:data101};
if(vErrors === null){
vErrors = [err138];
}
else {
vErrors.push(err138);
}
errors++;
}
}
if(data77.trace !== undefined){
let data104 = data77.trace;
if(data104 && typeof data104 == "object" && !Array.isArray(data104)){
for(const key22 in data104){
if(!(key22 === "enabled")){
const err139 = {instancePath:instancePath+"/security/trace",schemaPath:"#/properties/security/properties/trace/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key22},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.security.properties.trace,data:data104};
if(vErrors === null){
vErrors = [err139];
}
else {
vErrors.push(err139);
}
errors++;
}
}
if(data104.enabled !== undefined){
let data105 = data104.enabled;
if(typeof data105 !== "boolean"){
const err140 = {instancePath:instancePath+"/security/trace/enabled",schemaPath:"#/properties/security/properties/trace/properties/enabled/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.trace.properties.enabled.type,parentSchema:schema31.properties.security.properties.trace.properties.enabled,data:data105};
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
const err141 = {instancePath:instancePath+"/security/trace",schemaPath:"#/properties/security/properties/trace/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.security.properties.trace.type,parentSchema:schema31.properties.security.properties.trace,data:data104};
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
const err142 = {instancePath:instancePath+"/security",schemaPath:"#/properties/security/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.security.type,parentSchema:schema31.properties.security,data:data77};
if(vErrors === null){
vErrors = [err142];
}
else {
vErrors.push(err142);
}
errors++;
}
}
if(data.input_source !== undefined){
let data106 = data.input_source;
if(typeof data106 !== "string"){
const err143 = {instancePath:instancePath+"/input_source",schemaPath:"#/properties/input_source/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.input_source.type,parentSchema:schema31.properties.input_source,data:data106};
if(vErrors === null){
vErrors = [err143];
}
else {
vErrors.push(err143);
}
errors++;
}
if(!((data106 === "maintainer") || (data106 === "external"))){
const err144 = {instancePath:instancePath+"/input_source",schemaPath:"#/properties/input_source/enum",keyword:"enum",params:{allowedValues: schema31.properties.input_source.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.input_source.enum,parentSchema:schema31.properties.input_source,data:data106};
if(vErrors === null){
vErrors = [err144];
}
else {
vErrors.push(err144);
}
errors++;
}
}
if(data.allow_forge_write !== undefined){
let data107 = data.allow_forge_write;
if(typeof data107 !== "boolean"){
const err145 = {instancePath:instancePath+"/allow_forge_write",schemaPath:"#/properties/allow_forge_write/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.allow_forge_write.type,parentSchema:schema31.properties.allow_forge_write,data:data107};
if(vErrors === null){
vErrors = [err145];
}
else {
vErrors.push(err145);
}
errors++;
}
}
if(data.allow_ci_variable_credential !== undefined){
let data108 = data.allow_ci_variable_credential;
if(typeof data108 !== "boolean"){
const err146 = {instancePath:instancePath+"/allow_ci_variable_credential",schemaPath:"#/properties/allow_ci_variable_credential/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.allow_ci_variable_credential.type,parentSchema:schema31.properties.allow_ci_variable_credential,data:data108};
if(vErrors === null){
vErrors = [err146];
}
else {
vErrors.push(err146);
}
errors++;
}
}
if(data.allowed_remote_resources !== undefined){
let data109 = data.allowed_remote_resources;
if(Array.isArray(data109)){
const len13 = data109.length;
for(let i13=0; i13<len13; i13++){
let data110 = data109[i13];
if(typeof data110 !== "string"){
const err147 = {instancePath:instancePath+"/allowed_remote_resources/" + i13,schemaPath:"#/properties/allowed_remote_resources/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.allowed_remote_resources.items.type,parentSchema:schema31.properties.allowed_remote_resources.items,data:data110};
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
const err148 = {instancePath:instancePath+"/allowed_remote_resources",schemaPath:"#/properties/allowed_remote_resources/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.allowed_remote_resources.type,parentSchema:schema31.properties.allowed_remote_resources,data:data109};
if(vErrors === null){
vErrors = [err148];
}
else {
vErrors.push(err148);
}
errors++;
}
}
if(data.allow_runtime_fetch !== undefined){
let data111 = data.allow_runtime_fetch;
if(typeof data111 !== "boolean"){
const err149 = {instancePath:instancePath+"/allow_runtime_fetch",schemaPath:"#/properties/allow_runtime_fetch/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.allow_runtime_fetch.type,parentSchema:schema31.properties.allow_runtime_fetch,data:data111};
if(vErrors === null){
vErrors = [err149];
}
else {
vErrors.push(err149);
}
errors++;
}
}
if(data.max_runtime_fetches !== undefined){
let data112 = data.max_runtime_fetches;
if(!(((typeof data112 == "number") && (!(data112 % 1) && !isNaN(data112))) && (isFinite(data112)))){
const err150 = {instancePath:instancePath+"/max_runtime_fetches",schemaPath:"#/properties/max_runtime_fetches/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.max_runtime_fetches.type,parentSchema:schema31.properties.max_runtime_fetches,data:data112};
if(vErrors === null){
vErrors = [err150];
}
else {
vErrors.push(err150);
}
errors++;
}
if((typeof data112 == "number") && (isFinite(data112))){
if(data112 > 1000 || isNaN(data112)){
const err151 = {instancePath:instancePath+"/max_runtime_fetches",schemaPath:"#/properties/max_runtime_fetches/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1000},message:"must be <= 1000",schema:1000,parentSchema:schema31.properties.max_runtime_fetches,data:data112};
if(vErrors === null){
vErrors = [err151];
}
else {
vErrors.push(err151);
}
errors++;
}
if(data112 < 1 || isNaN(data112)){
const err152 = {instancePath:instancePath+"/max_runtime_fetches",schemaPath:"#/properties/max_runtime_fetches/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema31.properties.max_runtime_fetches,data:data112};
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
if(data.api_servers !== undefined){
let data113 = data.api_servers;
if(Array.isArray(data113)){
const len14 = data113.length;
for(let i14=0; i14<len14; i14++){
let data114 = data113[i14];
if(data114 && typeof data114 == "object" && !Array.isArray(data114)){
for(const key23 in data114){
if(!((((key23 === "name") || (key23 === "script")) || (key23 === "port")) || (key23 === "env"))){
const err153 = {instancePath:instancePath+"/api_servers/" + i14,schemaPath:"#/properties/api_servers/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key23},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.api_servers.items,data:data114};
if(vErrors === null){
vErrors = [err153];
}
else {
vErrors.push(err153);
}
errors++;
}
}
if(data114.name !== undefined){
let data115 = data114.name;
if(typeof data115 !== "string"){
const err154 = {instancePath:instancePath+"/api_servers/" + i14+"/name",schemaPath:"#/properties/api_servers/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.api_servers.items.properties.name.type,parentSchema:schema31.properties.api_servers.items.properties.name,data:data115};
if(vErrors === null){
vErrors = [err154];
}
else {
vErrors.push(err154);
}
errors++;
}
}
if(data114.script !== undefined){
let data116 = data114.script;
if(typeof data116 !== "string"){
const err155 = {instancePath:instancePath+"/api_servers/" + i14+"/script",schemaPath:"#/properties/api_servers/items/properties/script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.api_servers.items.properties.script.type,parentSchema:schema31.properties.api_servers.items.properties.script,data:data116};
if(vErrors === null){
vErrors = [err155];
}
else {
vErrors.push(err155);
}
errors++;
}
}
if(data114.port !== undefined){
let data117 = data114.port;
if(!(((typeof data117 == "number") && (!(data117 % 1) && !isNaN(data117))) && (isFinite(data117)))){
const err156 = {instancePath:instancePath+"/api_servers/" + i14+"/port",schemaPath:"#/properties/api_servers/items/properties/port/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.api_servers.items.properties.port.type,parentSchema:schema31.properties.api_servers.items.properties.port,data:data117};
if(vErrors === null){
vErrors = [err156];
}
else {
vErrors.push(err156);
}
errors++;
}
}
if(data114.env !== undefined){
let data118 = data114.env;
if(data118 && typeof data118 == "object" && !Array.isArray(data118)){
for(const key24 in data118){
let data119 = data118[key24];
if(typeof data119 !== "string"){
const err157 = {instancePath:instancePath+"/api_servers/" + i14+"/env/" + key24.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/api_servers/items/properties/env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.api_servers.items.properties.env.additionalProperties.type,parentSchema:schema31.properties.api_servers.items.properties.env.additionalProperties,data:data119};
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
const err158 = {instancePath:instancePath+"/api_servers/" + i14+"/env",schemaPath:"#/properties/api_servers/items/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.api_servers.items.properties.env.type,parentSchema:schema31.properties.api_servers.items.properties.env,data:data118};
if(vErrors === null){
vErrors = [err158];
}
else {
vErrors.push(err158);
}
errors++;
}
}
}
else {
const err159 = {instancePath:instancePath+"/api_servers/" + i14,schemaPath:"#/properties/api_servers/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.api_servers.items.type,parentSchema:schema31.properties.api_servers.items,data:data114};
if(vErrors === null){
vErrors = [err159];
}
else {
vErrors.push(err159);
}
errors++;
}
}
}
else {
const err160 = {instancePath:instancePath+"/api_servers",schemaPath:"#/properties/api_servers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.api_servers.type,parentSchema:schema31.properties.api_servers,data:data113};
if(vErrors === null){
vErrors = [err160];
}
else {
vErrors.push(err160);
}
errors++;
}
}
if(data.overlays !== undefined){
let data120 = data.overlays;
if(Array.isArray(data120)){
if(data120.length > 100){
const err161 = {instancePath:instancePath+"/overlays",schemaPath:"#/properties/overlays/maxItems",keyword:"maxItems",params:{limit: 100},message:"must NOT have more than 100 items",schema:100,parentSchema:schema31.properties.overlays,data:data120};
if(vErrors === null){
vErrors = [err161];
}
else {
vErrors.push(err161);
}
errors++;
}
const len15 = data120.length;
for(let i15=0; i15<len15; i15++){
let data121 = data120[i15];
if(data121 && typeof data121 == "object" && !Array.isArray(data121)){
if(data121.when === undefined){
const err162 = {instancePath:instancePath+"/overlays/" + i15,schemaPath:"#/properties/overlays/items/required",keyword:"required",params:{missingProperty: "when"},message:"must have required property '"+"when"+"'",schema:schema31.properties.overlays.items.required,parentSchema:schema31.properties.overlays.items,data:data121};
if(vErrors === null){
vErrors = [err162];
}
else {
vErrors.push(err162);
}
errors++;
}
for(const key25 in data121){
if(!(func1.call(schema31.properties.overlays.items.properties, key25))){
const err163 = {instancePath:instancePath+"/overlays/" + i15,schemaPath:"#/properties/overlays/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key25},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.overlays.items,data:data121};
if(vErrors === null){
vErrors = [err163];
}
else {
vErrors.push(err163);
}
errors++;
}
}
if(data121.when !== undefined){
let data122 = data121.when;
if(typeof data122 !== "string"){
const err164 = {instancePath:instancePath+"/overlays/" + i15+"/when",schemaPath:"#/properties/overlays/items/properties/when/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.overlays.items.properties.when.type,parentSchema:schema31.properties.overlays.items.properties.when,data:data122};
if(vErrors === null){
vErrors = [err164];
}
else {
vErrors.push(err164);
}
errors++;
}
}
if(data121.policy !== undefined){
let data123 = data121.policy;
if(typeof data123 !== "string"){
const err165 = {instancePath:instancePath+"/overlays/" + i15+"/policy",schemaPath:"#/properties/policy/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data123};
if(vErrors === null){
vErrors = [err165];
}
else {
vErrors.push(err165);
}
errors++;
}
}
if(data121.pre_script !== undefined){
let data124 = data121.pre_script;
if(typeof data124 !== "string"){
const err166 = {instancePath:instancePath+"/overlays/" + i15+"/pre_script",schemaPath:"#/properties/pre_script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.type,parentSchema:schema33,data:data124};
if(vErrors === null){
vErrors = [err166];
}
else {
vErrors.push(err166);
}
errors++;
}
}
if(data121.post_script !== undefined){
let data125 = data121.post_script;
if(typeof data125 !== "string"){
const err167 = {instancePath:instancePath+"/overlays/" + i15+"/post_script",schemaPath:"#/properties/post_script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema34.type,parentSchema:schema34,data:data125};
if(vErrors === null){
vErrors = [err167];
}
else {
vErrors.push(err167);
}
errors++;
}
}
if(data121.skills !== undefined){
let data126 = data121.skills;
if(Array.isArray(data126)){
const len16 = data126.length;
for(let i16=0; i16<len16; i16++){
let data127 = data126[i16];
if((typeof data127 !== "string") && (!(data127 && typeof data127 == "object" && !Array.isArray(data127)))){
const err168 = {instancePath:instancePath+"/overlays/" + i15+"/skills/" + i16,schemaPath:"#/properties/skills/items/type",keyword:"type",params:{type: schema35.items.type},message:"must be string,object",schema:schema35.items.type,parentSchema:schema35.items,data:data127};
if(vErrors === null){
vErrors = [err168];
}
else {
vErrors.push(err168);
}
errors++;
}
if(data127 && typeof data127 == "object" && !Array.isArray(data127)){
for(const key26 in data127){
let data128 = data127[key26];
if(data128 && typeof data128 == "object" && !Array.isArray(data128)){
for(const key27 in data128){
let data129 = data128[key27];
if((typeof data129 !== "string") && (data129 !== null)){
const err169 = {instancePath:instancePath+"/overlays/" + i15+"/skills/" + i16+"/" + key26.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + key27.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/skills/items/additionalProperties/additionalProperties/type",keyword:"type",params:{type: schema35.items.additionalProperties.additionalProperties.type},message:"must be string,null",schema:schema35.items.additionalProperties.additionalProperties.type,parentSchema:schema35.items.additionalProperties.additionalProperties,data:data129};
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
const err170 = {instancePath:instancePath+"/overlays/" + i15+"/skills/" + i16+"/" + key26.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/skills/items/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema35.items.additionalProperties.type,parentSchema:schema35.items.additionalProperties,data:data128};
if(vErrors === null){
vErrors = [err170];
}
else {
vErrors.push(err170);
}
errors++;
}
}
}
}
}
else {
const err171 = {instancePath:instancePath+"/overlays/" + i15+"/skills",schemaPath:"#/properties/skills/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema35.type,parentSchema:schema35,data:data126};
if(vErrors === null){
vErrors = [err171];
}
else {
vErrors.push(err171);
}
errors++;
}
}
if(data121.providers !== undefined){
let data130 = data121.providers;
if(Array.isArray(data130)){
const len17 = data130.length;
for(let i17=0; i17<len17; i17++){
let data131 = data130[i17];
if(typeof data131 !== "string"){
const err172 = {instancePath:instancePath+"/overlays/" + i15+"/providers/" + i17,schemaPath:"#/properties/providers/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema36.items.type,parentSchema:schema36.items,data:data131};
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
const err173 = {instancePath:instancePath+"/overlays/" + i15+"/providers",schemaPath:"#/properties/providers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema36.type,parentSchema:schema36,data:data130};
if(vErrors === null){
vErrors = [err173];
}
else {
vErrors.push(err173);
}
errors++;
}
}
if(data121.openshell !== undefined){
let data132 = data121.openshell;
if(data132 && typeof data132 == "object" && !Array.isArray(data132)){
for(const key28 in data132){
if(!(key28 === "profiles")){
const err174 = {instancePath:instancePath+"/overlays/" + i15+"/openshell",schemaPath:"#/properties/openshell/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key28},message:"must NOT have additional properties",schema:false,parentSchema:schema37,data:data132};
if(vErrors === null){
vErrors = [err174];
}
else {
vErrors.push(err174);
}
errors++;
}
}
if(data132.profiles !== undefined){
let data133 = data132.profiles;
if(Array.isArray(data133)){
const len18 = data133.length;
for(let i18=0; i18<len18; i18++){
let data134 = data133[i18];
if(typeof data134 !== "string"){
const err175 = {instancePath:instancePath+"/overlays/" + i15+"/openshell/profiles/" + i18,schemaPath:"#/properties/openshell/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema37.properties.profiles.items.type,parentSchema:schema37.properties.profiles.items,data:data134};
if(vErrors === null){
vErrors = [err175];
}
else {
vErrors.push(err175);
}
errors++;
}
}
}
else {
const err176 = {instancePath:instancePath+"/overlays/" + i15+"/openshell/profiles",schemaPath:"#/properties/openshell/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema37.properties.profiles.type,parentSchema:schema37.properties.profiles,data:data133};
if(vErrors === null){
vErrors = [err176];
}
else {
vErrors.push(err176);
}
errors++;
}
}
}
else {
const err177 = {instancePath:instancePath+"/overlays/" + i15+"/openshell",schemaPath:"#/properties/openshell/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema37.type,parentSchema:schema37,data:data132};
if(vErrors === null){
vErrors = [err177];
}
else {
vErrors.push(err177);
}
errors++;
}
}
if(data121.host_files !== undefined){
let data135 = data121.host_files;
if(Array.isArray(data135)){
const len19 = data135.length;
for(let i19=0; i19<len19; i19++){
let data136 = data135[i19];
if(data136 && typeof data136 == "object" && !Array.isArray(data136)){
if(data136.src === undefined){
const err178 = {instancePath:instancePath+"/overlays/" + i15+"/host_files/" + i19,schemaPath:"#/properties/host_files/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema38.items.required,parentSchema:schema38.items,data:data136};
if(vErrors === null){
vErrors = [err178];
}
else {
vErrors.push(err178);
}
errors++;
}
if(data136.dest === undefined){
const err179 = {instancePath:instancePath+"/overlays/" + i15+"/host_files/" + i19,schemaPath:"#/properties/host_files/items/required",keyword:"required",params:{missingProperty: "dest"},message:"must have required property '"+"dest"+"'",schema:schema38.items.required,parentSchema:schema38.items,data:data136};
if(vErrors === null){
vErrors = [err179];
}
else {
vErrors.push(err179);
}
errors++;
}
for(const key29 in data136){
if(!(((((key29 === "src") || (key29 === "dest")) || (key29 === "expand")) || (key29 === "optional")) || (key29 === "allow_durable"))){
const err180 = {instancePath:instancePath+"/overlays/" + i15+"/host_files/" + i19,schemaPath:"#/properties/host_files/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key29},message:"must NOT have additional properties",schema:false,parentSchema:schema38.items,data:data136};
if(vErrors === null){
vErrors = [err180];
}
else {
vErrors.push(err180);
}
errors++;
}
}
if(data136.src !== undefined){
let data137 = data136.src;
if(typeof data137 !== "string"){
const err181 = {instancePath:instancePath+"/overlays/" + i15+"/host_files/" + i19+"/src",schemaPath:"#/properties/host_files/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema38.items.properties.src.type,parentSchema:schema38.items.properties.src,data:data137};
if(vErrors === null){
vErrors = [err181];
}
else {
vErrors.push(err181);
}
errors++;
}
}
if(data136.dest !== undefined){
let data138 = data136.dest;
if(typeof data138 !== "string"){
const err182 = {instancePath:instancePath+"/overlays/" + i15+"/host_files/" + i19+"/dest",schemaPath:"#/properties/host_files/items/properties/dest/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema38.items.properties.dest.type,parentSchema:schema38.items.properties.dest,data:data138};
if(vErrors === null){
vErrors = [err182];
}
else {
vErrors.push(err182);
}
errors++;
}
}
if(data136.expand !== undefined){
let data139 = data136.expand;
if(typeof data139 !== "boolean"){
const err183 = {instancePath:instancePath+"/overlays/" + i15+"/host_files/" + i19+"/expand",schemaPath:"#/properties/host_files/items/properties/expand/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema38.items.properties.expand.type,parentSchema:schema38.items.properties.expand,data:data139};
if(vErrors === null){
vErrors = [err183];
}
else {
vErrors.push(err183);
}
errors++;
}
}
if(data136.optional !== undefined){
let data140 = data136.optional;
if(typeof data140 !== "boolean"){
const err184 = {instancePath:instancePath+"/overlays/" + i15+"/host_files/" + i19+"/optional",schemaPath:"#/properties/host_files/items/properties/optional/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema38.items.properties.optional.type,parentSchema:schema38.items.properties.optional,data:data140};
if(vErrors === null){
vErrors = [err184];
}
else {
vErrors.push(err184);
}
errors++;
}
}
if(data136.allow_durable !== undefined){
let data141 = data136.allow_durable;
if(typeof data141 !== "boolean"){
const err185 = {instancePath:instancePath+"/overlays/" + i15+"/host_files/" + i19+"/allow_durable",schemaPath:"#/properties/host_files/items/properties/allow_durable/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema38.items.properties.allow_durable.type,parentSchema:schema38.items.properties.allow_durable,data:data141};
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
const err186 = {instancePath:instancePath+"/overlays/" + i15+"/host_files/" + i19,schemaPath:"#/properties/host_files/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema38.items.type,parentSchema:schema38.items,data:data136};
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
const err187 = {instancePath:instancePath+"/overlays/" + i15+"/host_files",schemaPath:"#/properties/host_files/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema38.type,parentSchema:schema38,data:data135};
if(vErrors === null){
vErrors = [err187];
}
else {
vErrors.push(err187);
}
errors++;
}
}
if(data121.env !== undefined){
let data142 = data121.env;
if(data142 && typeof data142 == "object" && !Array.isArray(data142)){
for(const key30 in data142){
if(!((key30 === "runner") || (key30 === "sandbox"))){
const err188 = {instancePath:instancePath+"/overlays/" + i15+"/env",schemaPath:"#/properties/env/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key30},message:"must NOT have additional properties",schema:false,parentSchema:schema39,data:data142};
if(vErrors === null){
vErrors = [err188];
}
else {
vErrors.push(err188);
}
errors++;
}
}
if(data142.runner !== undefined){
let data143 = data142.runner;
if(data143 && typeof data143 == "object" && !Array.isArray(data143)){
for(const key31 in data143){
let data144 = data143[key31];
if(typeof data144 !== "string"){
const err189 = {instancePath:instancePath+"/overlays/" + i15+"/env/runner/" + key31.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/properties/runner/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema39.properties.runner.additionalProperties.type,parentSchema:schema39.properties.runner.additionalProperties,data:data144};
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
const err190 = {instancePath:instancePath+"/overlays/" + i15+"/env/runner",schemaPath:"#/properties/env/properties/runner/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema39.properties.runner.type,parentSchema:schema39.properties.runner,data:data143};
if(vErrors === null){
vErrors = [err190];
}
else {
vErrors.push(err190);
}
errors++;
}
}
if(data142.sandbox !== undefined){
let data145 = data142.sandbox;
if(data145 && typeof data145 == "object" && !Array.isArray(data145)){
for(const key32 in data145){
let data146 = data145[key32];
if(typeof data146 !== "string"){
const err191 = {instancePath:instancePath+"/overlays/" + i15+"/env/sandbox/" + key32.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/properties/sandbox/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema39.properties.sandbox.additionalProperties.type,parentSchema:schema39.properties.sandbox.additionalProperties,data:data146};
if(vErrors === null){
vErrors = [err191];
}
else {
vErrors.push(err191);
}
errors++;
}
}
}
else {
const err192 = {instancePath:instancePath+"/overlays/" + i15+"/env/sandbox",schemaPath:"#/properties/env/properties/sandbox/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema39.properties.sandbox.type,parentSchema:schema39.properties.sandbox,data:data145};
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
const err193 = {instancePath:instancePath+"/overlays/" + i15+"/env",schemaPath:"#/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema39.type,parentSchema:schema39,data:data142};
if(vErrors === null){
vErrors = [err193];
}
else {
vErrors.push(err193);
}
errors++;
}
}
if(data121.runner_env !== undefined){
let data147 = data121.runner_env;
if(data147 && typeof data147 == "object" && !Array.isArray(data147)){
for(const key33 in data147){
let data148 = data147[key33];
if(typeof data148 !== "string"){
const err194 = {instancePath:instancePath+"/overlays/" + i15+"/runner_env/" + key33.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/runner_env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema40.additionalProperties.type,parentSchema:schema40.additionalProperties,data:data148};
if(vErrors === null){
vErrors = [err194];
}
else {
vErrors.push(err194);
}
errors++;
}
}
}
else {
const err195 = {instancePath:instancePath+"/overlays/" + i15+"/runner_env",schemaPath:"#/properties/runner_env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema40.type,parentSchema:schema40,data:data147};
if(vErrors === null){
vErrors = [err195];
}
else {
vErrors.push(err195);
}
errors++;
}
}
if(data121.validation_loop !== undefined){
let data149 = data121.validation_loop;
if(data149 && typeof data149 == "object" && !Array.isArray(data149)){
for(const key34 in data149){
if(!(((((key34 === "schema") || (key34 === "script")) || (key34 === "max_iterations")) || (key34 === "feedback_mode")) || (key34 === "preflight_check"))){
const err196 = {instancePath:instancePath+"/overlays/" + i15+"/validation_loop",schemaPath:"#/properties/validation_loop/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key34},message:"must NOT have additional properties",schema:false,parentSchema:schema41,data:data149};
if(vErrors === null){
vErrors = [err196];
}
else {
vErrors.push(err196);
}
errors++;
}
}
if(data149.schema !== undefined){
let data150 = data149.schema;
if(typeof data150 !== "string"){
const err197 = {instancePath:instancePath+"/overlays/" + i15+"/validation_loop/schema",schemaPath:"#/properties/validation_loop/properties/schema/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema41.properties.schema.type,parentSchema:schema41.properties.schema,data:data150};
if(vErrors === null){
vErrors = [err197];
}
else {
vErrors.push(err197);
}
errors++;
}
}
if(data149.script !== undefined){
let data151 = data149.script;
if(typeof data151 !== "string"){
const err198 = {instancePath:instancePath+"/overlays/" + i15+"/validation_loop/script",schemaPath:"#/properties/validation_loop/properties/script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema41.properties.script.type,parentSchema:schema41.properties.script,data:data151};
if(vErrors === null){
vErrors = [err198];
}
else {
vErrors.push(err198);
}
errors++;
}
}
if(data149.max_iterations !== undefined){
let data152 = data149.max_iterations;
if(!(((typeof data152 == "number") && (!(data152 % 1) && !isNaN(data152))) && (isFinite(data152)))){
const err199 = {instancePath:instancePath+"/overlays/" + i15+"/validation_loop/max_iterations",schemaPath:"#/properties/validation_loop/properties/max_iterations/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema41.properties.max_iterations.type,parentSchema:schema41.properties.max_iterations,data:data152};
if(vErrors === null){
vErrors = [err199];
}
else {
vErrors.push(err199);
}
errors++;
}
if((typeof data152 == "number") && (isFinite(data152))){
if(data152 < 0 || isNaN(data152)){
const err200 = {instancePath:instancePath+"/overlays/" + i15+"/validation_loop/max_iterations",schemaPath:"#/properties/validation_loop/properties/max_iterations/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema41.properties.max_iterations,data:data152};
if(vErrors === null){
vErrors = [err200];
}
else {
vErrors.push(err200);
}
errors++;
}
}
}
if(data149.feedback_mode !== undefined){
let data153 = data149.feedback_mode;
if(typeof data153 !== "string"){
const err201 = {instancePath:instancePath+"/overlays/" + i15+"/validation_loop/feedback_mode",schemaPath:"#/properties/validation_loop/properties/feedback_mode/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema41.properties.feedback_mode.type,parentSchema:schema41.properties.feedback_mode,data:data153};
if(vErrors === null){
vErrors = [err201];
}
else {
vErrors.push(err201);
}
errors++;
}
if(!((data153 === "none") || (data153 === "append"))){
const err202 = {instancePath:instancePath+"/overlays/" + i15+"/validation_loop/feedback_mode",schemaPath:"#/properties/validation_loop/properties/feedback_mode/enum",keyword:"enum",params:{allowedValues: schema41.properties.feedback_mode.enum},message:"must be equal to one of the allowed values",schema:schema41.properties.feedback_mode.enum,parentSchema:schema41.properties.feedback_mode,data:data153};
if(vErrors === null){
vErrors = [err202];
}
else {
vErrors.push(err202);
}
errors++;
}
}
if(data149.preflight_check !== undefined){
let data154 = data149.preflight_check;
if(typeof data154 !== "string"){
const err203 = {instancePath:instancePath+"/overlays/" + i15+"/validation_loop/preflight_check",schemaPath:"#/properties/validation_loop/properties/preflight_check/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema41.properties.preflight_check.type,parentSchema:schema41.properties.preflight_check,data:data154};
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
const err204 = {instancePath:instancePath+"/overlays/" + i15+"/validation_loop",schemaPath:"#/properties/validation_loop/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema41.type,parentSchema:schema41,data:data149};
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
const err205 = {instancePath:instancePath+"/overlays/" + i15,schemaPath:"#/properties/overlays/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.overlays.items.type,parentSchema:schema31.properties.overlays.items,data:data121};
if(vErrors === null){
vErrors = [err205];
}
else {
vErrors.push(err205);
}
errors++;
}
}
}
else {
const err206 = {instancePath:instancePath+"/overlays",schemaPath:"#/properties/overlays/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.overlays.type,parentSchema:schema31.properties.overlays,data:data120};
if(vErrors === null){
vErrors = [err206];
}
else {
vErrors.push(err206);
}
errors++;
}
}
if(data.forge !== undefined){
let data155 = data.forge;
if(data155 && typeof data155 == "object" && !Array.isArray(data155)){
for(const key35 in data155){
let data156 = data155[key35];
if(data156 && typeof data156 == "object" && !Array.isArray(data156)){
for(const key36 in data156){
if(!(func1.call(schema31.properties.forge.additionalProperties.properties, key36))){
const err207 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/forge/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key36},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.forge.additionalProperties,data:data156};
if(vErrors === null){
vErrors = [err207];
}
else {
vErrors.push(err207);
}
errors++;
}
}
if(data156.policy !== undefined){
let data157 = data156.policy;
if(typeof data157 !== "string"){
const err208 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/policy",schemaPath:"#/properties/policy/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data157};
if(vErrors === null){
vErrors = [err208];
}
else {
vErrors.push(err208);
}
errors++;
}
}
if(data156.pre_script !== undefined){
let data158 = data156.pre_script;
if(typeof data158 !== "string"){
const err209 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/pre_script",schemaPath:"#/properties/pre_script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.type,parentSchema:schema33,data:data158};
if(vErrors === null){
vErrors = [err209];
}
else {
vErrors.push(err209);
}
errors++;
}
}
if(data156.post_script !== undefined){
let data159 = data156.post_script;
if(typeof data159 !== "string"){
const err210 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/post_script",schemaPath:"#/properties/post_script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema34.type,parentSchema:schema34,data:data159};
if(vErrors === null){
vErrors = [err210];
}
else {
vErrors.push(err210);
}
errors++;
}
}
if(data156.skills !== undefined){
let data160 = data156.skills;
if(Array.isArray(data160)){
const len20 = data160.length;
for(let i20=0; i20<len20; i20++){
let data161 = data160[i20];
if((typeof data161 !== "string") && (!(data161 && typeof data161 == "object" && !Array.isArray(data161)))){
const err211 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/skills/" + i20,schemaPath:"#/properties/skills/items/type",keyword:"type",params:{type: schema35.items.type},message:"must be string,object",schema:schema35.items.type,parentSchema:schema35.items,data:data161};
if(vErrors === null){
vErrors = [err211];
}
else {
vErrors.push(err211);
}
errors++;
}
if(data161 && typeof data161 == "object" && !Array.isArray(data161)){
for(const key37 in data161){
let data162 = data161[key37];
if(data162 && typeof data162 == "object" && !Array.isArray(data162)){
for(const key38 in data162){
let data163 = data162[key38];
if((typeof data163 !== "string") && (data163 !== null)){
const err212 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/skills/" + i20+"/" + key37.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + key38.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/skills/items/additionalProperties/additionalProperties/type",keyword:"type",params:{type: schema35.items.additionalProperties.additionalProperties.type},message:"must be string,null",schema:schema35.items.additionalProperties.additionalProperties.type,parentSchema:schema35.items.additionalProperties.additionalProperties,data:data163};
if(vErrors === null){
vErrors = [err212];
}
else {
vErrors.push(err212);
}
errors++;
}
}
}
else {
const err213 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/skills/" + i20+"/" + key37.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/skills/items/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema35.items.additionalProperties.type,parentSchema:schema35.items.additionalProperties,data:data162};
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
}
}
else {
const err214 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/skills",schemaPath:"#/properties/skills/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema35.type,parentSchema:schema35,data:data160};
if(vErrors === null){
vErrors = [err214];
}
else {
vErrors.push(err214);
}
errors++;
}
}
if(data156.providers !== undefined){
let data164 = data156.providers;
if(Array.isArray(data164)){
const len21 = data164.length;
for(let i21=0; i21<len21; i21++){
let data165 = data164[i21];
if(typeof data165 !== "string"){
const err215 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/providers/" + i21,schemaPath:"#/properties/providers/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema36.items.type,parentSchema:schema36.items,data:data165};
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
const err216 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/providers",schemaPath:"#/properties/providers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema36.type,parentSchema:schema36,data:data164};
if(vErrors === null){
vErrors = [err216];
}
else {
vErrors.push(err216);
}
errors++;
}
}
if(data156.openshell !== undefined){
let data166 = data156.openshell;
if(data166 && typeof data166 == "object" && !Array.isArray(data166)){
for(const key39 in data166){
if(!(key39 === "profiles")){
const err217 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/openshell",schemaPath:"#/properties/openshell/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key39},message:"must NOT have additional properties",schema:false,parentSchema:schema37,data:data166};
if(vErrors === null){
vErrors = [err217];
}
else {
vErrors.push(err217);
}
errors++;
}
}
if(data166.profiles !== undefined){
let data167 = data166.profiles;
if(Array.isArray(data167)){
const len22 = data167.length;
for(let i22=0; i22<len22; i22++){
let data168 = data167[i22];
if(typeof data168 !== "string"){
const err218 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/openshell/profiles/" + i22,schemaPath:"#/properties/openshell/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema37.properties.profiles.items.type,parentSchema:schema37.properties.profiles.items,data:data168};
if(vErrors === null){
vErrors = [err218];
}
else {
vErrors.push(err218);
}
errors++;
}
}
}
else {
const err219 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/openshell/profiles",schemaPath:"#/properties/openshell/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema37.properties.profiles.type,parentSchema:schema37.properties.profiles,data:data167};
if(vErrors === null){
vErrors = [err219];
}
else {
vErrors.push(err219);
}
errors++;
}
}
}
else {
const err220 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/openshell",schemaPath:"#/properties/openshell/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema37.type,parentSchema:schema37,data:data166};
if(vErrors === null){
vErrors = [err220];
}
else {
vErrors.push(err220);
}
errors++;
}
}
if(data156.host_files !== undefined){
let data169 = data156.host_files;
if(Array.isArray(data169)){
const len23 = data169.length;
for(let i23=0; i23<len23; i23++){
let data170 = data169[i23];
if(data170 && typeof data170 == "object" && !Array.isArray(data170)){
if(data170.src === undefined){
const err221 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files/" + i23,schemaPath:"#/properties/host_files/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema38.items.required,parentSchema:schema38.items,data:data170};
if(vErrors === null){
vErrors = [err221];
}
else {
vErrors.push(err221);
}
errors++;
}
if(data170.dest === undefined){
const err222 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files/" + i23,schemaPath:"#/properties/host_files/items/required",keyword:"required",params:{missingProperty: "dest"},message:"must have required property '"+"dest"+"'",schema:schema38.items.required,parentSchema:schema38.items,data:data170};
if(vErrors === null){
vErrors = [err222];
}
else {
vErrors.push(err222);
}
errors++;
}
for(const key40 in data170){
if(!(((((key40 === "src") || (key40 === "dest")) || (key40 === "expand")) || (key40 === "optional")) || (key40 === "allow_durable"))){
const err223 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files/" + i23,schemaPath:"#/properties/host_files/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key40},message:"must NOT have additional properties",schema:false,parentSchema:schema38.items,data:data170};
if(vErrors === null){
vErrors = [err223];
}
else {
vErrors.push(err223);
}
errors++;
}
}
if(data170.src !== undefined){
let data171 = data170.src;
if(typeof data171 !== "string"){
const err224 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files/" + i23+"/src",schemaPath:"#/properties/host_files/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema38.items.properties.src.type,parentSchema:schema38.items.properties.src,data:data171};
if(vErrors === null){
vErrors = [err224];
}
else {
vErrors.push(err224);
}
errors++;
}
}
if(data170.dest !== undefined){
let data172 = data170.dest;
if(typeof data172 !== "string"){
const err225 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files/" + i23+"/dest",schemaPath:"#/properties/host_files/items/properties/dest/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema38.items.properties.dest.type,parentSchema:schema38.items.properties.dest,data:data172};
if(vErrors === null){
vErrors = [err225];
}
else {
vErrors.push(err225);
}
errors++;
}
}
if(data170.expand !== undefined){
let data173 = data170.expand;
if(typeof data173 !== "boolean"){
const err226 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files/" + i23+"/expand",schemaPath:"#/properties/host_files/items/properties/expand/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema38.items.properties.expand.type,parentSchema:schema38.items.properties.expand,data:data173};
if(vErrors === null){
vErrors = [err226];
}
else {
vErrors.push(err226);
}
errors++;
}
}
if(data170.optional !== undefined){
let data174 = data170.optional;
if(typeof data174 !== "boolean"){
const err227 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files/" + i23+"/optional",schemaPath:"#/properties/host_files/items/properties/optional/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema38.items.properties.optional.type,parentSchema:schema38.items.properties.optional,data:data174};
if(vErrors === null){
vErrors = [err227];
}
else {
vErrors.push(err227);
}
errors++;
}
}
if(data170.allow_durable !== undefined){
let data175 = data170.allow_durable;
if(typeof data175 !== "boolean"){
const err228 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files/" + i23+"/allow_durable",schemaPath:"#/properties/host_files/items/properties/allow_durable/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema38.items.properties.allow_durable.type,parentSchema:schema38.items.properties.allow_durable,data:data175};
if(vErrors === null){
vErrors = [err228];
}
else {
vErrors.push(err228);
}
errors++;
}
}
}
else {
const err229 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files/" + i23,schemaPath:"#/properties/host_files/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema38.items.type,parentSchema:schema38.items,data:data170};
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
const err230 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files",schemaPath:"#/properties/host_files/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema38.type,parentSchema:schema38,data:data169};
if(vErrors === null){
vErrors = [err230];
}
else {
vErrors.push(err230);
}
errors++;
}
}
if(data156.env !== undefined){
let data176 = data156.env;
if(data176 && typeof data176 == "object" && !Array.isArray(data176)){
for(const key41 in data176){
if(!((key41 === "runner") || (key41 === "sandbox"))){
const err231 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/env",schemaPath:"#/properties/env/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key41},message:"must NOT have additional properties",schema:false,parentSchema:schema39,data:data176};
if(vErrors === null){
vErrors = [err231];
}
else {
vErrors.push(err231);
}
errors++;
}
}
if(data176.runner !== undefined){
let data177 = data176.runner;
if(data177 && typeof data177 == "object" && !Array.isArray(data177)){
for(const key42 in data177){
let data178 = data177[key42];
if(typeof data178 !== "string"){
const err232 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/runner/" + key42.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/properties/runner/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema39.properties.runner.additionalProperties.type,parentSchema:schema39.properties.runner.additionalProperties,data:data178};
if(vErrors === null){
vErrors = [err232];
}
else {
vErrors.push(err232);
}
errors++;
}
}
}
else {
const err233 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/runner",schemaPath:"#/properties/env/properties/runner/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema39.properties.runner.type,parentSchema:schema39.properties.runner,data:data177};
if(vErrors === null){
vErrors = [err233];
}
else {
vErrors.push(err233);
}
errors++;
}
}
if(data176.sandbox !== undefined){
let data179 = data176.sandbox;
if(data179 && typeof data179 == "object" && !Array.isArray(data179)){
for(const key43 in data179){
let data180 = data179[key43];
if(typeof data180 !== "string"){
const err234 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/sandbox/" + key43.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/properties/sandbox/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema39.properties.sandbox.additionalProperties.type,parentSchema:schema39.properties.sandbox.additionalProperties,data:data180};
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
const err235 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/sandbox",schemaPath:"#/properties/env/properties/sandbox/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema39.properties.sandbox.type,parentSchema:schema39.properties.sandbox,data:data179};
if(vErrors === null){
vErrors = [err235];
}
else {
vErrors.push(err235);
}
errors++;
}
}
}
else {
const err236 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/env",schemaPath:"#/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema39.type,parentSchema:schema39,data:data176};
if(vErrors === null){
vErrors = [err236];
}
else {
vErrors.push(err236);
}
errors++;
}
}
if(data156.runner_env !== undefined){
let data181 = data156.runner_env;
if(data181 && typeof data181 == "object" && !Array.isArray(data181)){
for(const key44 in data181){
let data182 = data181[key44];
if(typeof data182 !== "string"){
const err237 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/runner_env/" + key44.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/runner_env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema40.additionalProperties.type,parentSchema:schema40.additionalProperties,data:data182};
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
const err238 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/runner_env",schemaPath:"#/properties/runner_env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema40.type,parentSchema:schema40,data:data181};
if(vErrors === null){
vErrors = [err238];
}
else {
vErrors.push(err238);
}
errors++;
}
}
if(data156.validation_loop !== undefined){
let data183 = data156.validation_loop;
if(data183 && typeof data183 == "object" && !Array.isArray(data183)){
for(const key45 in data183){
if(!(((((key45 === "schema") || (key45 === "script")) || (key45 === "max_iterations")) || (key45 === "feedback_mode")) || (key45 === "preflight_check"))){
const err239 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/validation_loop",schemaPath:"#/properties/validation_loop/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key45},message:"must NOT have additional properties",schema:false,parentSchema:schema41,data:data183};
if(vErrors === null){
vErrors = [err239];
}
else {
vErrors.push(err239);
}
errors++;
}
}
if(data183.schema !== undefined){
let data184 = data183.schema;
if(typeof data184 !== "string"){
const err240 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/validation_loop/schema",schemaPath:"#/properties/validation_loop/properties/schema/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema41.properties.schema.type,parentSchema:schema41.properties.schema,data:data184};
if(vErrors === null){
vErrors = [err240];
}
else {
vErrors.push(err240);
}
errors++;
}
}
if(data183.script !== undefined){
let data185 = data183.script;
if(typeof data185 !== "string"){
const err241 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/validation_loop/script",schemaPath:"#/properties/validation_loop/properties/script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema41.properties.script.type,parentSchema:schema41.properties.script,data:data185};
if(vErrors === null){
vErrors = [err241];
}
else {
vErrors.push(err241);
}
errors++;
}
}
if(data183.max_iterations !== undefined){
let data186 = data183.max_iterations;
if(!(((typeof data186 == "number") && (!(data186 % 1) && !isNaN(data186))) && (isFinite(data186)))){
const err242 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/validation_loop/max_iterations",schemaPath:"#/properties/validation_loop/properties/max_iterations/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema41.properties.max_iterations.type,parentSchema:schema41.properties.max_iterations,data:data186};
if(vErrors === null){
vErrors = [err242];
}
else {
vErrors.push(err242);
}
errors++;
}
if((typeof data186 == "number") && (isFinite(data186))){
if(data186 < 0 || isNaN(data186)){
const err243 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/validation_loop/max_iterations",schemaPath:"#/properties/validation_loop/properties/max_iterations/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema41.properties.max_iterations,data:data186};
if(vErrors === null){
vErrors = [err243];
}
else {
vErrors.push(err243);
}
errors++;
}
}
}
if(data183.feedback_mode !== undefined){
let data187 = data183.feedback_mode;
if(typeof data187 !== "string"){
const err244 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/validation_loop/feedback_mode",schemaPath:"#/properties/validation_loop/properties/feedback_mode/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema41.properties.feedback_mode.type,parentSchema:schema41.properties.feedback_mode,data:data187};
if(vErrors === null){
vErrors = [err244];
}
else {
vErrors.push(err244);
}
errors++;
}
if(!((data187 === "none") || (data187 === "append"))){
const err245 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/validation_loop/feedback_mode",schemaPath:"#/properties/validation_loop/properties/feedback_mode/enum",keyword:"enum",params:{allowedValues: schema41.properties.feedback_mode.enum},message:"must be equal to one of the allowed values",schema:schema41.properties.feedback_mode.enum,parentSchema:schema41.properties.feedback_mode,data:data187};
if(vErrors === null){
vErrors = [err245];
}
else {
vErrors.push(err245);
}
errors++;
}
}
if(data183.preflight_check !== undefined){
let data188 = data183.preflight_check;
if(typeof data188 !== "string"){
const err246 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/validation_loop/preflight_check",schemaPath:"#/properties/validation_loop/properties/preflight_check/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema41.properties.preflight_check.type,parentSchema:schema41.properties.preflight_check,data:data188};
if(vErrors === null){
vErrors = [err246];
}
else {
vErrors.push(err246);
}
errors++;
}
}
}
else {
const err247 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1")+"/validation_loop",schemaPath:"#/properties/validation_loop/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema41.type,parentSchema:schema41,data:data183};
if(vErrors === null){
vErrors = [err247];
}
else {
vErrors.push(err247);
}
errors++;
}
}
}
else {
const err248 = {instancePath:instancePath+"/forge/" + key35.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/forge/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.forge.additionalProperties.type,parentSchema:schema31.properties.forge.additionalProperties,data:data156};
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
const err249 = {instancePath:instancePath+"/forge",schemaPath:"#/properties/forge/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.forge.type,parentSchema:schema31.properties.forge,data:data155};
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
const err250 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err250];
}
else {
vErrors.push(err250);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
