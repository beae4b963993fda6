// Generated from schemas/harness.schema.json by `npm run generate`.
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"HarnessFile","description":"One agent: its prompt, model, limits and steps. Paths are relative to .fullsend, start with builtin:, or are URLs with #sha256=.","type":"object","additionalProperties":false,"properties":{"schema_version":{"description":"The version of this format.","type":"integer","enum":[1]},"base":{"description":"The harness that this one extends: builtin:NAME, a path relative to this file, or a URL with #sha256=.","type":"string","examples":["builtin:review"]},"agent":{"description":"The Markdown file that holds the agent's prompt. Required, here or in a base.","type":"string"},"role":{"description":"Decides the agent's token and who may start it: triage and review need triage access, other roles write access. Required, here or in a base.","type":"string","pattern":"^(?!.*--)[a-z][a-z0-9_-]*$","examples":["review"]},"description":{"description":"What the agent is for.","type":"string"},"slug":{"description":"The name of the agent's App.","type":"string"},"doc":{"description":"Where the agent's documentation is.","type":"string"},"trigger":{"description":"A CEL expression over `event` that starts a custom agent. It never changes when a built-in agent runs.","type":"string"},"model":{"description":"A short name such as opus, a model id, or provider/id.","type":"string"},"effort":{"description":"How hard the model thinks.","type":"string","enum":["off","minimal","low","medium","high","xhigh","max"]},"tools":{"description":"The only tools that the agent gets, in place of those in its prompt's frontmatter.","type":"array","items":{"type":"string"},"minItems":1},"color":{"description":"The colour of the agent's lane in a trace.","type":"string","pattern":"^#([0-9a-fA-F]{3}){1,2}$","examples":["#a78bfa"]},"prompt":{"description":"A Markdown template for the agent's task.","type":"string"},"timeout_minutes":{"description":"How long the agent may work.","type":"integer","minimum":0,"default":30},"readonly_repo":{"description":"Makes the checkout read-only.","type":"boolean","default":false},"pre_script":{"description":"Runs on the host before the agent: builtin:NAME, or a script.","type":"string"},"post_script":{"description":"Publishes the agent's result: builtin:NAME, or a script.","type":"string"},"effects":{"title":"AllowedEffects","description":"All that an agent with post_script: builtin:effects may do. A child's block replaces its base's.","type":"object","additionalProperties":false,"properties":{"comment":{"description":"Post one comment, which later runs update.","type":"boolean"},"labels":{"description":"Add and remove the repository's own labels, but no control label.","type":["boolean","object"],"additionalProperties":false,"properties":{"max":{"description":"Changes in one run. Default: 5.","type":"integer","minimum":1,"maximum":20},"only":{"description":"The labels that it may change. Default: any.","type":"array","minItems":1,"items":{"type":"string"}}}},"review":{"description":"Comment on lines of a pull request and request changes. Needs the role review.","type":["boolean","object"],"additionalProperties":false,"properties":{"max":{"description":"Findings in one run. Default: 20.","type":"integer","minimum":1,"maximum":50}}},"issues":{"description":"File issues here, or where create_issues allows.","type":["boolean","object"],"additionalProperties":false,"properties":{"max":{"description":"Issues in one run. Default: 3.","type":"integer","minimum":1,"maximum":20},"labels":{"description":"Labels for each issue filed in this repository.","type":"array","items":{"type":"string"}}}},"pull_request":{"description":"Open a pull request with its commits. Needs the role coder.","type":"boolean"},"handoff":{"description":"The agents that it may start, one in a run.","type":"array","items":{"type":"string","pattern":"^[a-zA-Z0-9][a-zA-Z0-9_-]*$","examples":["code"]}}}},"setup":{"description":"Commands that run in the sandbox before the agent. A child's list replaces its base's.","type":"array","items":{"type":"string"}},"verify":{"description":"Commands that run in the sandbox after the agent; a failure goes back to it. A child's list replaces its base's.","type":"array","items":{"description":"A command, or a command with the paths that call for it.","type":["string","object"],"additionalProperties":false,"required":["run"],"properties":{"run":{"description":"The command.","type":"string"},"paths":{"description":"Run it only when a changed path matches one of these patterns.","type":"array","items":{"type":"string"}}}}},"writes":{"description":"Patterns of the only paths that the agent may change. Absent means any path; empty means none.","type":"array","items":{"type":"string"}},"protected_files":{"description":"Patterns of paths that the agent may not change unless `writes` names them. Adds to the base's, and to .fullsend/ and .github/workflows/.","type":"array","items":{"type":"string"}},"registries":{"description":"Package registries that the sandbox may reach, besides those of the job's package managers.","type":"array","items":{"type":"string"}},"skills":{"description":"Skill folders. One named like a base's skill replaces it.","type":"array","items":{"description":"A folder, or a map from a folder to replacements for its files (null removes one).","type":["string","object"],"additionalProperties":{"type":"object","additionalProperties":{"type":["string","null"]}}}},"plugins":{"description":"Claude Code plugins and pi extensions.","type":"array","items":{"description":"A folder, or a folder with settings.","type":["string","object"],"additionalProperties":false,"required":["path"],"properties":{"path":{"description":"The folder.","type":"string"},"env":{"description":"The plugin's environment.","type":"object","additionalProperties":{"type":"string"}},"pi":{"description":"Settings for pi.","type":"object","additionalProperties":false,"properties":{"args":{"description":"Extra arguments.","type":"array","items":{"type":"string"}}}}}}},"agent_input":{"description":"A folder that is copied to /sandbox/workspace/agent-input.","type":"string"},"host_files":{"description":"Files copied into the sandbox. One with the same dest as a base's replaces it.","type":"array","items":{"type":"object","additionalProperties":false,"required":["src","dest"],"properties":{"src":{"description":"The file on the host.","type":"string"},"dest":{"description":"Its path in the sandbox, under /sandbox/ or /tmp/.","type":"string"},"expand":{"description":"Expands ${NAME} in its content.","type":"boolean"},"optional":{"description":"A missing file is not an error.","type":"boolean"},"allow_durable":{"description":"Allows a file that holds a long-lived credential.","type":"boolean"}}}},"env":{"description":"Environment variables, merged by name. ${NAME} is taken from the job's environment.","type":"object","additionalProperties":false,"properties":{"runner":{"description":"For the steps on the host. Built-in agents take their settings from here.","type":"object","additionalProperties":{"type":"string"}},"sandbox":{"description":"For the agent.","type":"object","additionalProperties":{"type":"string"}}}},"runner_env":{"description":"The older spelling of env.runner.","type":"object","additionalProperties":{"type":"string"}},"validation_loop":{"description":"Checks the agent's result and sends errors back to it. Merged key by key.","type":"object","additionalProperties":false,"properties":{"schema":{"description":"The JSON Schema of the result.","type":"string"},"script":{"description":"A host script that checks the result.","type":"string"},"max_iterations":{"description":"How many tries the agent has.","type":"integer","minimum":0,"default":1},"feedback_mode":{"description":"Whether the script's output goes back to the agent.","type":"string","enum":["none","append"]},"preflight_check":{"description":"A command that must pass on the host before the run starts.","type":"string"}}},"image":{"description":"The container image of an OpenShell sandbox.","type":"string"},"policy":{"description":"The policy file of an OpenShell sandbox.","type":"string"},"sandbox_timeout_seconds":{"description":"How long to wait for the sandbox to be ready.","type":"integer","minimum":30,"maximum":600},"providers":{"description":"Credential providers, by name or path.","type":"array","items":{"type":"string"}},"openshell":{"description":"Settings for OpenShell.","type":"object","additionalProperties":false,"properties":{"profiles":{"description":"Profile files to import.","type":"array","items":{"type":"string"}}}},"privilege_levels":{"description":"The level of the forge token in each phase.","type":"object","additionalProperties":false,"properties":{"pre_script":{"description":"For the pre-script.","type":"string","examples":["read"]},"runtime":{"description":"For the agent.","type":"string","examples":["read"]},"post_script":{"description":"For the post-script.","type":"string","examples":["read"]},"default":{"description":"For the phases not named.","type":"string","examples":["read"]}}},"security":{"description":"Scanners and hooks. A child's block replaces its base's.","type":"object","additionalProperties":false,"properties":{"enabled":{"description":"Switches the whole block.","type":"boolean"},"fail_mode":{"description":"closed stops the run on a critical finding; open warns.","type":"string","enum":["closed","open"]},"host_scanners":{"description":"Scans on the host.","type":"object","additionalProperties":false,"properties":{"unicode_normalizer":{"description":"Removes invisible characters.","type":"boolean"},"context_injection":{"description":"Looks for injected instructions in context files.","type":"boolean"},"ssrf_validator":{"description":"Refuses internal addresses.","type":"boolean"},"secret_redactor":{"description":"Redacts secrets.","type":"boolean"},"llm_guard":{"description":"A classifier for injected instructions.","type":"object","additionalProperties":false,"properties":{"enabled":{"description":"Switches it.","type":"boolean"},"threshold":{"description":"The score that counts as a finding.","type":"number","minimum":0,"maximum":1},"match_type":{"description":"What is scored at a time.","type":"string","enum":["sentence","full"]}}}}},"sandbox_hooks":{"description":"Hooks around the agent's tools.","type":"object","additionalProperties":false,"properties":{"tirith":{"description":"Scans shell commands.","type":"object","additionalProperties":false,"properties":{"enabled":{"description":"Switches it.","type":"boolean"},"fail_on":{"description":"The least severity that blocks a command.","type":"string","enum":["critical","high","medium"]}}},"ssrf_pretool":{"description":"Blocks requests to internal addresses.","type":"boolean"},"canary_pretool":{"description":"Watches tool input for the canary token.","type":"boolean"},"canary_posttool":{"description":"Watches tool output for the canary token.","type":"boolean"},"tool_allowlist_pretool":{"description":"Allows only the tools in FULLSEND_TOOL_ALLOWLIST.","type":"object","additionalProperties":false,"properties":{"enabled":{"description":"Switches it.","type":"boolean"}}},"context_suppress_posttool":{"description":"Shortens routine tool output.","type":"boolean"},"unicode_posttool":{"description":"Removes invisible characters from tool output.","type":"boolean"},"secret_redact_posttool":{"description":"Redacts secrets in tool output.","type":"boolean"}}},"escalation":{"description":"What follows a critical finding.","type":"object","additionalProperties":false,"properties":{"on_critical":{"description":"Stop, or ask for a review.","type":"string","enum":["halt","review"]},"review_label":{"description":"The label that asks for one.","type":"string"}}},"trace":{"description":"Trace ids on findings.","type":"object","additionalProperties":false,"properties":{"enabled":{"description":"Switches them.","type":"boolean"}}}}},"input_source":{"description":"Who wrote the agent's input.","type":"string","enum":["maintainer","external"]},"allow_forge_write":{"description":"Lets an agent with external input write to the forge. Never inherited.","type":"boolean"},"allow_ci_variable_credential":{"description":"Lets a credential come from a CI variable. Never inherited.","type":"boolean"},"allowed_remote_resources":{"description":"URL prefixes from which this harness's files may come. Never inherited.","type":"array","items":{"type":"string"}},"allow_runtime_fetch":{"description":"Lets the agent fetch skills as it works. Never inherited.","type":"boolean"},"max_runtime_fetches":{"description":"How many skills it may fetch. Never inherited.","type":"integer","minimum":1,"maximum":1000},"api_servers":{"description":"Servers on the host. They are never started.","type":"array","items":{"type":"object","additionalProperties":false,"properties":{"name":{"description":"Its name.","type":"string"},"script":{"description":"The script that starts it.","type":"string"},"port":{"description":"Its port.","type":"integer"},"env":{"description":"Its environment.","type":"object","additionalProperties":{"type":"string"}}}}},"overlays":{"description":"Settings that apply when a condition holds. Every overlay that matches applies, in order, before a child merges.","type":"array","maxItems":100,"items":{"type":"object","additionalProperties":false,"$comment":"Only `policy`, `pre_script`, `post_script`, `skills`, `providers`, `openshell`, `host_files`, `env`, `validation_loop` can be conditional: move it to the top level, or remove it.","required":["when"],"properties":{"when":{"description":"A CEL expression over `event`, `runtime.forge` and `config`.","type":"string"},"policy":{"$ref":"#/properties/policy"},"pre_script":{"$ref":"#/properties/pre_script"},"post_script":{"$ref":"#/properties/post_script"},"skills":{"$ref":"#/properties/skills"},"providers":{"$ref":"#/properties/providers"},"openshell":{"$ref":"#/properties/openshell"},"host_files":{"$ref":"#/properties/host_files"},"env":{"$ref":"#/properties/env"},"runner_env":{"$ref":"#/properties/runner_env"},"validation_loop":{"$ref":"#/properties/validation_loop"}}}},"forge":{"description":"Settings by platform (github, gitlab or jira): the older form of overlays.","type":"object","additionalProperties":{"type":"object","additionalProperties":false,"$comment":"Only `policy`, `pre_script`, `post_script`, `skills`, `providers`, `openshell`, `host_files`, `env`, `validation_loop` can be conditional: move it to the top level, or remove it.","properties":{"policy":{"$ref":"#/properties/policy"},"pre_script":{"$ref":"#/properties/pre_script"},"post_script":{"$ref":"#/properties/post_script"},"skills":{"$ref":"#/properties/skills"},"providers":{"$ref":"#/properties/providers"},"openshell":{"$ref":"#/properties/openshell"},"host_files":{"$ref":"#/properties/host_files"},"env":{"$ref":"#/properties/env"},"runner_env":{"$ref":"#/properties/runner_env"},"validation_loop":{"$ref":"#/properties/validation_loop"}}}}}};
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
const pattern6 = new RegExp("^[a-zA-Z0-9][a-zA-Z0-9_-]*$", "u");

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
if(data.effects !== undefined){
let data18 = data.effects;
if(data18 && typeof data18 == "object" && !Array.isArray(data18)){
for(const key1 in data18){
if(!((((((key1 === "comment") || (key1 === "labels")) || (key1 === "review")) || (key1 === "issues")) || (key1 === "pull_request")) || (key1 === "handoff"))){
const err25 = {instancePath:instancePath+"/effects",schemaPath:"#/properties/effects/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.effects,data:data18};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
if(data18.comment !== undefined){
let data19 = data18.comment;
if(typeof data19 !== "boolean"){
const err26 = {instancePath:instancePath+"/effects/comment",schemaPath:"#/properties/effects/properties/comment/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.effects.properties.comment.type,parentSchema:schema31.properties.effects.properties.comment,data:data19};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data18.labels !== undefined){
let data20 = data18.labels;
if((typeof data20 !== "boolean") && (!(data20 && typeof data20 == "object" && !Array.isArray(data20)))){
const err27 = {instancePath:instancePath+"/effects/labels",schemaPath:"#/properties/effects/properties/labels/type",keyword:"type",params:{type: schema31.properties.effects.properties.labels.type},message:"must be boolean,object",schema:schema31.properties.effects.properties.labels.type,parentSchema:schema31.properties.effects.properties.labels,data:data20};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
if(data20 && typeof data20 == "object" && !Array.isArray(data20)){
for(const key2 in data20){
if(!((key2 === "max") || (key2 === "only"))){
const err28 = {instancePath:instancePath+"/effects/labels",schemaPath:"#/properties/effects/properties/labels/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.effects.properties.labels,data:data20};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
if(data20.max !== undefined){
let data21 = data20.max;
if(!(((typeof data21 == "number") && (!(data21 % 1) && !isNaN(data21))) && (isFinite(data21)))){
const err29 = {instancePath:instancePath+"/effects/labels/max",schemaPath:"#/properties/effects/properties/labels/properties/max/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.effects.properties.labels.properties.max.type,parentSchema:schema31.properties.effects.properties.labels.properties.max,data:data21};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if((typeof data21 == "number") && (isFinite(data21))){
if(data21 > 20 || isNaN(data21)){
const err30 = {instancePath:instancePath+"/effects/labels/max",schemaPath:"#/properties/effects/properties/labels/properties/max/maximum",keyword:"maximum",params:{comparison: "<=", limit: 20},message:"must be <= 20",schema:20,parentSchema:schema31.properties.effects.properties.labels.properties.max,data:data21};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
if(data21 < 1 || isNaN(data21)){
const err31 = {instancePath:instancePath+"/effects/labels/max",schemaPath:"#/properties/effects/properties/labels/properties/max/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema31.properties.effects.properties.labels.properties.max,data:data21};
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
if(data20.only !== undefined){
let data22 = data20.only;
if(Array.isArray(data22)){
if(data22.length < 1){
const err32 = {instancePath:instancePath+"/effects/labels/only",schemaPath:"#/properties/effects/properties/labels/properties/only/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema31.properties.effects.properties.labels.properties.only,data:data22};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
const len1 = data22.length;
for(let i1=0; i1<len1; i1++){
let data23 = data22[i1];
if(typeof data23 !== "string"){
const err33 = {instancePath:instancePath+"/effects/labels/only/" + i1,schemaPath:"#/properties/effects/properties/labels/properties/only/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.effects.properties.labels.properties.only.items.type,parentSchema:schema31.properties.effects.properties.labels.properties.only.items,data:data23};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
}
else {
const err34 = {instancePath:instancePath+"/effects/labels/only",schemaPath:"#/properties/effects/properties/labels/properties/only/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.effects.properties.labels.properties.only.type,parentSchema:schema31.properties.effects.properties.labels.properties.only,data:data22};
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
}
if(data18.review !== undefined){
let data24 = data18.review;
if((typeof data24 !== "boolean") && (!(data24 && typeof data24 == "object" && !Array.isArray(data24)))){
const err35 = {instancePath:instancePath+"/effects/review",schemaPath:"#/properties/effects/properties/review/type",keyword:"type",params:{type: schema31.properties.effects.properties.review.type},message:"must be boolean,object",schema:schema31.properties.effects.properties.review.type,parentSchema:schema31.properties.effects.properties.review,data:data24};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
if(data24 && typeof data24 == "object" && !Array.isArray(data24)){
for(const key3 in data24){
if(!(key3 === "max")){
const err36 = {instancePath:instancePath+"/effects/review",schemaPath:"#/properties/effects/properties/review/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.effects.properties.review,data:data24};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
if(data24.max !== undefined){
let data25 = data24.max;
if(!(((typeof data25 == "number") && (!(data25 % 1) && !isNaN(data25))) && (isFinite(data25)))){
const err37 = {instancePath:instancePath+"/effects/review/max",schemaPath:"#/properties/effects/properties/review/properties/max/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.effects.properties.review.properties.max.type,parentSchema:schema31.properties.effects.properties.review.properties.max,data:data25};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
if((typeof data25 == "number") && (isFinite(data25))){
if(data25 > 50 || isNaN(data25)){
const err38 = {instancePath:instancePath+"/effects/review/max",schemaPath:"#/properties/effects/properties/review/properties/max/maximum",keyword:"maximum",params:{comparison: "<=", limit: 50},message:"must be <= 50",schema:50,parentSchema:schema31.properties.effects.properties.review.properties.max,data:data25};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
if(data25 < 1 || isNaN(data25)){
const err39 = {instancePath:instancePath+"/effects/review/max",schemaPath:"#/properties/effects/properties/review/properties/max/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema31.properties.effects.properties.review.properties.max,data:data25};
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
}
}
if(data18.issues !== undefined){
let data26 = data18.issues;
if((typeof data26 !== "boolean") && (!(data26 && typeof data26 == "object" && !Array.isArray(data26)))){
const err40 = {instancePath:instancePath+"/effects/issues",schemaPath:"#/properties/effects/properties/issues/type",keyword:"type",params:{type: schema31.properties.effects.properties.issues.type},message:"must be boolean,object",schema:schema31.properties.effects.properties.issues.type,parentSchema:schema31.properties.effects.properties.issues,data:data26};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
if(data26 && typeof data26 == "object" && !Array.isArray(data26)){
for(const key4 in data26){
if(!((key4 === "max") || (key4 === "labels"))){
const err41 = {instancePath:instancePath+"/effects/issues",schemaPath:"#/properties/effects/properties/issues/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.effects.properties.issues,data:data26};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
if(data26.max !== undefined){
let data27 = data26.max;
if(!(((typeof data27 == "number") && (!(data27 % 1) && !isNaN(data27))) && (isFinite(data27)))){
const err42 = {instancePath:instancePath+"/effects/issues/max",schemaPath:"#/properties/effects/properties/issues/properties/max/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.effects.properties.issues.properties.max.type,parentSchema:schema31.properties.effects.properties.issues.properties.max,data:data27};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
if((typeof data27 == "number") && (isFinite(data27))){
if(data27 > 20 || isNaN(data27)){
const err43 = {instancePath:instancePath+"/effects/issues/max",schemaPath:"#/properties/effects/properties/issues/properties/max/maximum",keyword:"maximum",params:{comparison: "<=", limit: 20},message:"must be <= 20",schema:20,parentSchema:schema31.properties.effects.properties.issues.properties.max,data:data27};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
if(data27 < 1 || isNaN(data27)){
const err44 = {instancePath:instancePath+"/effects/issues/max",schemaPath:"#/properties/effects/properties/issues/properties/max/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema31.properties.effects.properties.issues.properties.max,data:data27};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
}
}
if(data26.labels !== undefined){
let data28 = data26.labels;
if(Array.isArray(data28)){
const len2 = data28.length;
for(let i2=0; i2<len2; i2++){
let data29 = data28[i2];
if(typeof data29 !== "string"){
const err45 = {instancePath:instancePath+"/effects/issues/labels/" + i2,schemaPath:"#/properties/effects/properties/issues/properties/labels/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.effects.properties.issues.properties.labels.items.type,parentSchema:schema31.properties.effects.properties.issues.properties.labels.items,data:data29};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
}
}
else {
const err46 = {instancePath:instancePath+"/effects/issues/labels",schemaPath:"#/properties/effects/properties/issues/properties/labels/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.effects.properties.issues.properties.labels.type,parentSchema:schema31.properties.effects.properties.issues.properties.labels,data:data28};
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
}
if(data18.pull_request !== undefined){
let data30 = data18.pull_request;
if(typeof data30 !== "boolean"){
const err47 = {instancePath:instancePath+"/effects/pull_request",schemaPath:"#/properties/effects/properties/pull_request/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.effects.properties.pull_request.type,parentSchema:schema31.properties.effects.properties.pull_request,data:data30};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
}
if(data18.handoff !== undefined){
let data31 = data18.handoff;
if(Array.isArray(data31)){
const len3 = data31.length;
for(let i3=0; i3<len3; i3++){
let data32 = data31[i3];
if(typeof data32 === "string"){
if(!pattern6.test(data32)){
const err48 = {instancePath:instancePath+"/effects/handoff/" + i3,schemaPath:"#/properties/effects/properties/handoff/items/pattern",keyword:"pattern",params:{pattern: "^[a-zA-Z0-9][a-zA-Z0-9_-]*$"},message:"must match pattern \""+"^[a-zA-Z0-9][a-zA-Z0-9_-]*$"+"\"",schema:"^[a-zA-Z0-9][a-zA-Z0-9_-]*$",parentSchema:schema31.properties.effects.properties.handoff.items,data:data32};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
}
else {
const err49 = {instancePath:instancePath+"/effects/handoff/" + i3,schemaPath:"#/properties/effects/properties/handoff/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.effects.properties.handoff.items.type,parentSchema:schema31.properties.effects.properties.handoff.items,data:data32};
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
const err50 = {instancePath:instancePath+"/effects/handoff",schemaPath:"#/properties/effects/properties/handoff/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.effects.properties.handoff.type,parentSchema:schema31.properties.effects.properties.handoff,data:data31};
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
const err51 = {instancePath:instancePath+"/effects",schemaPath:"#/properties/effects/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.effects.type,parentSchema:schema31.properties.effects,data:data18};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
}
if(data.setup !== undefined){
let data33 = data.setup;
if(Array.isArray(data33)){
const len4 = data33.length;
for(let i4=0; i4<len4; i4++){
let data34 = data33[i4];
if(typeof data34 !== "string"){
const err52 = {instancePath:instancePath+"/setup/" + i4,schemaPath:"#/properties/setup/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.setup.items.type,parentSchema:schema31.properties.setup.items,data:data34};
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
const err53 = {instancePath:instancePath+"/setup",schemaPath:"#/properties/setup/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.setup.type,parentSchema:schema31.properties.setup,data:data33};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
}
if(data.verify !== undefined){
let data35 = data.verify;
if(Array.isArray(data35)){
const len5 = data35.length;
for(let i5=0; i5<len5; i5++){
let data36 = data35[i5];
if((typeof data36 !== "string") && (!(data36 && typeof data36 == "object" && !Array.isArray(data36)))){
const err54 = {instancePath:instancePath+"/verify/" + i5,schemaPath:"#/properties/verify/items/type",keyword:"type",params:{type: schema31.properties.verify.items.type},message:"must be string,object",schema:schema31.properties.verify.items.type,parentSchema:schema31.properties.verify.items,data:data36};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
if(data36 && typeof data36 == "object" && !Array.isArray(data36)){
if(data36.run === undefined){
const err55 = {instancePath:instancePath+"/verify/" + i5,schemaPath:"#/properties/verify/items/required",keyword:"required",params:{missingProperty: "run"},message:"must have required property '"+"run"+"'",schema:schema31.properties.verify.items.required,parentSchema:schema31.properties.verify.items,data:data36};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
for(const key5 in data36){
if(!((key5 === "run") || (key5 === "paths"))){
const err56 = {instancePath:instancePath+"/verify/" + i5,schemaPath:"#/properties/verify/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.verify.items,data:data36};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
}
if(data36.run !== undefined){
let data37 = data36.run;
if(typeof data37 !== "string"){
const err57 = {instancePath:instancePath+"/verify/" + i5+"/run",schemaPath:"#/properties/verify/items/properties/run/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.verify.items.properties.run.type,parentSchema:schema31.properties.verify.items.properties.run,data:data37};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
}
if(data36.paths !== undefined){
let data38 = data36.paths;
if(Array.isArray(data38)){
const len6 = data38.length;
for(let i6=0; i6<len6; i6++){
let data39 = data38[i6];
if(typeof data39 !== "string"){
const err58 = {instancePath:instancePath+"/verify/" + i5+"/paths/" + i6,schemaPath:"#/properties/verify/items/properties/paths/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.verify.items.properties.paths.items.type,parentSchema:schema31.properties.verify.items.properties.paths.items,data:data39};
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
const err59 = {instancePath:instancePath+"/verify/" + i5+"/paths",schemaPath:"#/properties/verify/items/properties/paths/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.verify.items.properties.paths.type,parentSchema:schema31.properties.verify.items.properties.paths,data:data38};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
}
}
}
}
else {
const err60 = {instancePath:instancePath+"/verify",schemaPath:"#/properties/verify/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.verify.type,parentSchema:schema31.properties.verify,data:data35};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
}
if(data.writes !== undefined){
let data40 = data.writes;
if(Array.isArray(data40)){
const len7 = data40.length;
for(let i7=0; i7<len7; i7++){
let data41 = data40[i7];
if(typeof data41 !== "string"){
const err61 = {instancePath:instancePath+"/writes/" + i7,schemaPath:"#/properties/writes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.writes.items.type,parentSchema:schema31.properties.writes.items,data:data41};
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
else {
const err62 = {instancePath:instancePath+"/writes",schemaPath:"#/properties/writes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.writes.type,parentSchema:schema31.properties.writes,data:data40};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
}
if(data.protected_files !== undefined){
let data42 = data.protected_files;
if(Array.isArray(data42)){
const len8 = data42.length;
for(let i8=0; i8<len8; i8++){
let data43 = data42[i8];
if(typeof data43 !== "string"){
const err63 = {instancePath:instancePath+"/protected_files/" + i8,schemaPath:"#/properties/protected_files/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.protected_files.items.type,parentSchema:schema31.properties.protected_files.items,data:data43};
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
const err64 = {instancePath:instancePath+"/protected_files",schemaPath:"#/properties/protected_files/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.protected_files.type,parentSchema:schema31.properties.protected_files,data:data42};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
}
if(data.registries !== undefined){
let data44 = data.registries;
if(Array.isArray(data44)){
const len9 = data44.length;
for(let i9=0; i9<len9; i9++){
let data45 = data44[i9];
if(typeof data45 !== "string"){
const err65 = {instancePath:instancePath+"/registries/" + i9,schemaPath:"#/properties/registries/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.registries.items.type,parentSchema:schema31.properties.registries.items,data:data45};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
}
}
else {
const err66 = {instancePath:instancePath+"/registries",schemaPath:"#/properties/registries/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.registries.type,parentSchema:schema31.properties.registries,data:data44};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
}
if(data.skills !== undefined){
let data46 = data.skills;
if(Array.isArray(data46)){
const len10 = data46.length;
for(let i10=0; i10<len10; i10++){
let data47 = data46[i10];
if((typeof data47 !== "string") && (!(data47 && typeof data47 == "object" && !Array.isArray(data47)))){
const err67 = {instancePath:instancePath+"/skills/" + i10,schemaPath:"#/properties/skills/items/type",keyword:"type",params:{type: schema31.properties.skills.items.type},message:"must be string,object",schema:schema31.properties.skills.items.type,parentSchema:schema31.properties.skills.items,data:data47};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
if(data47 && typeof data47 == "object" && !Array.isArray(data47)){
for(const key6 in data47){
let data48 = data47[key6];
if(data48 && typeof data48 == "object" && !Array.isArray(data48)){
for(const key7 in data48){
let data49 = data48[key7];
if((typeof data49 !== "string") && (data49 !== null)){
const err68 = {instancePath:instancePath+"/skills/" + i10+"/" + key6.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/skills/items/additionalProperties/additionalProperties/type",keyword:"type",params:{type: schema31.properties.skills.items.additionalProperties.additionalProperties.type},message:"must be string,null",schema:schema31.properties.skills.items.additionalProperties.additionalProperties.type,parentSchema:schema31.properties.skills.items.additionalProperties.additionalProperties,data:data49};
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
const err69 = {instancePath:instancePath+"/skills/" + i10+"/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/skills/items/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.skills.items.additionalProperties.type,parentSchema:schema31.properties.skills.items.additionalProperties,data:data48};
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
}
}
else {
const err70 = {instancePath:instancePath+"/skills",schemaPath:"#/properties/skills/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.skills.type,parentSchema:schema31.properties.skills,data:data46};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
}
if(data.plugins !== undefined){
let data50 = data.plugins;
if(Array.isArray(data50)){
const len11 = data50.length;
for(let i11=0; i11<len11; i11++){
let data51 = data50[i11];
if((typeof data51 !== "string") && (!(data51 && typeof data51 == "object" && !Array.isArray(data51)))){
const err71 = {instancePath:instancePath+"/plugins/" + i11,schemaPath:"#/properties/plugins/items/type",keyword:"type",params:{type: schema31.properties.plugins.items.type},message:"must be string,object",schema:schema31.properties.plugins.items.type,parentSchema:schema31.properties.plugins.items,data:data51};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
if(data51 && typeof data51 == "object" && !Array.isArray(data51)){
if(data51.path === undefined){
const err72 = {instancePath:instancePath+"/plugins/" + i11,schemaPath:"#/properties/plugins/items/required",keyword:"required",params:{missingProperty: "path"},message:"must have required property '"+"path"+"'",schema:schema31.properties.plugins.items.required,parentSchema:schema31.properties.plugins.items,data:data51};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
for(const key8 in data51){
if(!(((key8 === "path") || (key8 === "env")) || (key8 === "pi"))){
const err73 = {instancePath:instancePath+"/plugins/" + i11,schemaPath:"#/properties/plugins/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key8},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.plugins.items,data:data51};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
}
if(data51.path !== undefined){
let data52 = data51.path;
if(typeof data52 !== "string"){
const err74 = {instancePath:instancePath+"/plugins/" + i11+"/path",schemaPath:"#/properties/plugins/items/properties/path/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.plugins.items.properties.path.type,parentSchema:schema31.properties.plugins.items.properties.path,data:data52};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
}
if(data51.env !== undefined){
let data53 = data51.env;
if(data53 && typeof data53 == "object" && !Array.isArray(data53)){
for(const key9 in data53){
let data54 = data53[key9];
if(typeof data54 !== "string"){
const err75 = {instancePath:instancePath+"/plugins/" + i11+"/env/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/plugins/items/properties/env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.plugins.items.properties.env.additionalProperties.type,parentSchema:schema31.properties.plugins.items.properties.env.additionalProperties,data:data54};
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
const err76 = {instancePath:instancePath+"/plugins/" + i11+"/env",schemaPath:"#/properties/plugins/items/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.plugins.items.properties.env.type,parentSchema:schema31.properties.plugins.items.properties.env,data:data53};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
}
if(data51.pi !== undefined){
let data55 = data51.pi;
if(data55 && typeof data55 == "object" && !Array.isArray(data55)){
for(const key10 in data55){
if(!(key10 === "args")){
const err77 = {instancePath:instancePath+"/plugins/" + i11+"/pi",schemaPath:"#/properties/plugins/items/properties/pi/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key10},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.plugins.items.properties.pi,data:data55};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
}
if(data55.args !== undefined){
let data56 = data55.args;
if(Array.isArray(data56)){
const len12 = data56.length;
for(let i12=0; i12<len12; i12++){
let data57 = data56[i12];
if(typeof data57 !== "string"){
const err78 = {instancePath:instancePath+"/plugins/" + i11+"/pi/args/" + i12,schemaPath:"#/properties/plugins/items/properties/pi/properties/args/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.plugins.items.properties.pi.properties.args.items.type,parentSchema:schema31.properties.plugins.items.properties.pi.properties.args.items,data:data57};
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
const err79 = {instancePath:instancePath+"/plugins/" + i11+"/pi/args",schemaPath:"#/properties/plugins/items/properties/pi/properties/args/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.plugins.items.properties.pi.properties.args.type,parentSchema:schema31.properties.plugins.items.properties.pi.properties.args,data:data56};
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
const err80 = {instancePath:instancePath+"/plugins/" + i11+"/pi",schemaPath:"#/properties/plugins/items/properties/pi/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.plugins.items.properties.pi.type,parentSchema:schema31.properties.plugins.items.properties.pi,data:data55};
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
}
}
else {
const err81 = {instancePath:instancePath+"/plugins",schemaPath:"#/properties/plugins/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.plugins.type,parentSchema:schema31.properties.plugins,data:data50};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
}
if(data.agent_input !== undefined){
let data58 = data.agent_input;
if(typeof data58 !== "string"){
const err82 = {instancePath:instancePath+"/agent_input",schemaPath:"#/properties/agent_input/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.agent_input.type,parentSchema:schema31.properties.agent_input,data:data58};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
}
if(data.host_files !== undefined){
let data59 = data.host_files;
if(Array.isArray(data59)){
const len13 = data59.length;
for(let i13=0; i13<len13; i13++){
let data60 = data59[i13];
if(data60 && typeof data60 == "object" && !Array.isArray(data60)){
if(data60.src === undefined){
const err83 = {instancePath:instancePath+"/host_files/" + i13,schemaPath:"#/properties/host_files/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema31.properties.host_files.items.required,parentSchema:schema31.properties.host_files.items,data:data60};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
if(data60.dest === undefined){
const err84 = {instancePath:instancePath+"/host_files/" + i13,schemaPath:"#/properties/host_files/items/required",keyword:"required",params:{missingProperty: "dest"},message:"must have required property '"+"dest"+"'",schema:schema31.properties.host_files.items.required,parentSchema:schema31.properties.host_files.items,data:data60};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
for(const key11 in data60){
if(!(((((key11 === "src") || (key11 === "dest")) || (key11 === "expand")) || (key11 === "optional")) || (key11 === "allow_durable"))){
const err85 = {instancePath:instancePath+"/host_files/" + i13,schemaPath:"#/properties/host_files/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key11},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.host_files.items,data:data60};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
}
if(data60.src !== undefined){
let data61 = data60.src;
if(typeof data61 !== "string"){
const err86 = {instancePath:instancePath+"/host_files/" + i13+"/src",schemaPath:"#/properties/host_files/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.host_files.items.properties.src.type,parentSchema:schema31.properties.host_files.items.properties.src,data:data61};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
}
if(data60.dest !== undefined){
let data62 = data60.dest;
if(typeof data62 !== "string"){
const err87 = {instancePath:instancePath+"/host_files/" + i13+"/dest",schemaPath:"#/properties/host_files/items/properties/dest/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.host_files.items.properties.dest.type,parentSchema:schema31.properties.host_files.items.properties.dest,data:data62};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
}
if(data60.expand !== undefined){
let data63 = data60.expand;
if(typeof data63 !== "boolean"){
const err88 = {instancePath:instancePath+"/host_files/" + i13+"/expand",schemaPath:"#/properties/host_files/items/properties/expand/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.host_files.items.properties.expand.type,parentSchema:schema31.properties.host_files.items.properties.expand,data:data63};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
}
if(data60.optional !== undefined){
let data64 = data60.optional;
if(typeof data64 !== "boolean"){
const err89 = {instancePath:instancePath+"/host_files/" + i13+"/optional",schemaPath:"#/properties/host_files/items/properties/optional/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.host_files.items.properties.optional.type,parentSchema:schema31.properties.host_files.items.properties.optional,data:data64};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
}
if(data60.allow_durable !== undefined){
let data65 = data60.allow_durable;
if(typeof data65 !== "boolean"){
const err90 = {instancePath:instancePath+"/host_files/" + i13+"/allow_durable",schemaPath:"#/properties/host_files/items/properties/allow_durable/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.host_files.items.properties.allow_durable.type,parentSchema:schema31.properties.host_files.items.properties.allow_durable,data:data65};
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
const err91 = {instancePath:instancePath+"/host_files/" + i13,schemaPath:"#/properties/host_files/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.host_files.items.type,parentSchema:schema31.properties.host_files.items,data:data60};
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
const err92 = {instancePath:instancePath+"/host_files",schemaPath:"#/properties/host_files/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.host_files.type,parentSchema:schema31.properties.host_files,data:data59};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
}
if(data.env !== undefined){
let data66 = data.env;
if(data66 && typeof data66 == "object" && !Array.isArray(data66)){
for(const key12 in data66){
if(!((key12 === "runner") || (key12 === "sandbox"))){
const err93 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key12},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.env,data:data66};
if(vErrors === null){
vErrors = [err93];
}
else {
vErrors.push(err93);
}
errors++;
}
}
if(data66.runner !== undefined){
let data67 = data66.runner;
if(data67 && typeof data67 == "object" && !Array.isArray(data67)){
for(const key13 in data67){
let data68 = data67[key13];
if(typeof data68 !== "string"){
const err94 = {instancePath:instancePath+"/env/runner/" + key13.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/properties/runner/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.env.properties.runner.additionalProperties.type,parentSchema:schema31.properties.env.properties.runner.additionalProperties,data:data68};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
}
}
else {
const err95 = {instancePath:instancePath+"/env/runner",schemaPath:"#/properties/env/properties/runner/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.env.properties.runner.type,parentSchema:schema31.properties.env.properties.runner,data:data67};
if(vErrors === null){
vErrors = [err95];
}
else {
vErrors.push(err95);
}
errors++;
}
}
if(data66.sandbox !== undefined){
let data69 = data66.sandbox;
if(data69 && typeof data69 == "object" && !Array.isArray(data69)){
for(const key14 in data69){
let data70 = data69[key14];
if(typeof data70 !== "string"){
const err96 = {instancePath:instancePath+"/env/sandbox/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/properties/sandbox/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.env.properties.sandbox.additionalProperties.type,parentSchema:schema31.properties.env.properties.sandbox.additionalProperties,data:data70};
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
const err97 = {instancePath:instancePath+"/env/sandbox",schemaPath:"#/properties/env/properties/sandbox/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.env.properties.sandbox.type,parentSchema:schema31.properties.env.properties.sandbox,data:data69};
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
const err98 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.env.type,parentSchema:schema31.properties.env,data:data66};
if(vErrors === null){
vErrors = [err98];
}
else {
vErrors.push(err98);
}
errors++;
}
}
if(data.runner_env !== undefined){
let data71 = data.runner_env;
if(data71 && typeof data71 == "object" && !Array.isArray(data71)){
for(const key15 in data71){
let data72 = data71[key15];
if(typeof data72 !== "string"){
const err99 = {instancePath:instancePath+"/runner_env/" + key15.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/runner_env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.runner_env.additionalProperties.type,parentSchema:schema31.properties.runner_env.additionalProperties,data:data72};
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
const err100 = {instancePath:instancePath+"/runner_env",schemaPath:"#/properties/runner_env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.runner_env.type,parentSchema:schema31.properties.runner_env,data:data71};
if(vErrors === null){
vErrors = [err100];
}
else {
vErrors.push(err100);
}
errors++;
}
}
if(data.validation_loop !== undefined){
let data73 = data.validation_loop;
if(data73 && typeof data73 == "object" && !Array.isArray(data73)){
for(const key16 in data73){
if(!(((((key16 === "schema") || (key16 === "script")) || (key16 === "max_iterations")) || (key16 === "feedback_mode")) || (key16 === "preflight_check"))){
const err101 = {instancePath:instancePath+"/validation_loop",schemaPath:"#/properties/validation_loop/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key16},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.validation_loop,data:data73};
if(vErrors === null){
vErrors = [err101];
}
else {
vErrors.push(err101);
}
errors++;
}
}
if(data73.schema !== undefined){
let data74 = data73.schema;
if(typeof data74 !== "string"){
const err102 = {instancePath:instancePath+"/validation_loop/schema",schemaPath:"#/properties/validation_loop/properties/schema/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.validation_loop.properties.schema.type,parentSchema:schema31.properties.validation_loop.properties.schema,data:data74};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
}
if(data73.script !== undefined){
let data75 = data73.script;
if(typeof data75 !== "string"){
const err103 = {instancePath:instancePath+"/validation_loop/script",schemaPath:"#/properties/validation_loop/properties/script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.validation_loop.properties.script.type,parentSchema:schema31.properties.validation_loop.properties.script,data:data75};
if(vErrors === null){
vErrors = [err103];
}
else {
vErrors.push(err103);
}
errors++;
}
}
if(data73.max_iterations !== undefined){
let data76 = data73.max_iterations;
if(!(((typeof data76 == "number") && (!(data76 % 1) && !isNaN(data76))) && (isFinite(data76)))){
const err104 = {instancePath:instancePath+"/validation_loop/max_iterations",schemaPath:"#/properties/validation_loop/properties/max_iterations/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.validation_loop.properties.max_iterations.type,parentSchema:schema31.properties.validation_loop.properties.max_iterations,data:data76};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
}
errors++;
}
if((typeof data76 == "number") && (isFinite(data76))){
if(data76 < 0 || isNaN(data76)){
const err105 = {instancePath:instancePath+"/validation_loop/max_iterations",schemaPath:"#/properties/validation_loop/properties/max_iterations/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.validation_loop.properties.max_iterations,data:data76};
if(vErrors === null){
vErrors = [err105];
}
else {
vErrors.push(err105);
}
errors++;
}
}
}
if(data73.feedback_mode !== undefined){
let data77 = data73.feedback_mode;
if(typeof data77 !== "string"){
const err106 = {instancePath:instancePath+"/validation_loop/feedback_mode",schemaPath:"#/properties/validation_loop/properties/feedback_mode/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.validation_loop.properties.feedback_mode.type,parentSchema:schema31.properties.validation_loop.properties.feedback_mode,data:data77};
if(vErrors === null){
vErrors = [err106];
}
else {
vErrors.push(err106);
}
errors++;
}
if(!((data77 === "none") || (data77 === "append"))){
const err107 = {instancePath:instancePath+"/validation_loop/feedback_mode",schemaPath:"#/properties/validation_loop/properties/feedback_mode/enum",keyword:"enum",params:{allowedValues: schema31.properties.validation_loop.properties.feedback_mode.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.validation_loop.properties.feedback_mode.enum,parentSchema:schema31.properties.validation_loop.properties.feedback_mode,data:data77};
if(vErrors === null){
vErrors = [err107];
}
else {
vErrors.push(err107);
}
errors++;
}
}
if(data73.preflight_check !== undefined){
let data78 = data73.preflight_check;
if(typeof data78 !== "string"){
const err108 = {instancePath:instancePath+"/validation_loop/preflight_check",schemaPath:"#/properties/validation_loop/properties/preflight_check/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.validation_loop.properties.preflight_check.type,parentSchema:schema31.properties.validation_loop.properties.preflight_check,data:data78};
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
const err109 = {instancePath:instancePath+"/validation_loop",schemaPath:"#/properties/validation_loop/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.validation_loop.type,parentSchema:schema31.properties.validation_loop,data:data73};
if(vErrors === null){
vErrors = [err109];
}
else {
vErrors.push(err109);
}
errors++;
}
}
if(data.image !== undefined){
let data79 = data.image;
if(typeof data79 !== "string"){
const err110 = {instancePath:instancePath+"/image",schemaPath:"#/properties/image/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.image.type,parentSchema:schema31.properties.image,data:data79};
if(vErrors === null){
vErrors = [err110];
}
else {
vErrors.push(err110);
}
errors++;
}
}
if(data.policy !== undefined){
let data80 = data.policy;
if(typeof data80 !== "string"){
const err111 = {instancePath:instancePath+"/policy",schemaPath:"#/properties/policy/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.policy.type,parentSchema:schema31.properties.policy,data:data80};
if(vErrors === null){
vErrors = [err111];
}
else {
vErrors.push(err111);
}
errors++;
}
}
if(data.sandbox_timeout_seconds !== undefined){
let data81 = data.sandbox_timeout_seconds;
if(!(((typeof data81 == "number") && (!(data81 % 1) && !isNaN(data81))) && (isFinite(data81)))){
const err112 = {instancePath:instancePath+"/sandbox_timeout_seconds",schemaPath:"#/properties/sandbox_timeout_seconds/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.sandbox_timeout_seconds.type,parentSchema:schema31.properties.sandbox_timeout_seconds,data:data81};
if(vErrors === null){
vErrors = [err112];
}
else {
vErrors.push(err112);
}
errors++;
}
if((typeof data81 == "number") && (isFinite(data81))){
if(data81 > 600 || isNaN(data81)){
const err113 = {instancePath:instancePath+"/sandbox_timeout_seconds",schemaPath:"#/properties/sandbox_timeout_seconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 600},message:"must be <= 600",schema:600,parentSchema:schema31.properties.sandbox_timeout_seconds,data:data81};
if(vErrors === null){
vErrors = [err113];
}
else {
vErrors.push(err113);
}
errors++;
}
if(data81 < 30 || isNaN(data81)){
const err114 = {instancePath:instancePath+"/sandbox_timeout_seconds",schemaPath:"#/properties/sandbox_timeout_seconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 30},message:"must be >= 30",schema:30,parentSchema:schema31.properties.sandbox_timeout_seconds,data:data81};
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
if(data.providers !== undefined){
let data82 = data.providers;
if(Array.isArray(data82)){
const len14 = data82.length;
for(let i14=0; i14<len14; i14++){
let data83 = data82[i14];
if(typeof data83 !== "string"){
const err115 = {instancePath:instancePath+"/providers/" + i14,schemaPath:"#/properties/providers/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.providers.items.type,parentSchema:schema31.properties.providers.items,data:data83};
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
const err116 = {instancePath:instancePath+"/providers",schemaPath:"#/properties/providers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.providers.type,parentSchema:schema31.properties.providers,data:data82};
if(vErrors === null){
vErrors = [err116];
}
else {
vErrors.push(err116);
}
errors++;
}
}
if(data.openshell !== undefined){
let data84 = data.openshell;
if(data84 && typeof data84 == "object" && !Array.isArray(data84)){
for(const key17 in data84){
if(!(key17 === "profiles")){
const err117 = {instancePath:instancePath+"/openshell",schemaPath:"#/properties/openshell/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key17},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.openshell,data:data84};
if(vErrors === null){
vErrors = [err117];
}
else {
vErrors.push(err117);
}
errors++;
}
}
if(data84.profiles !== undefined){
let data85 = data84.profiles;
if(Array.isArray(data85)){
const len15 = data85.length;
for(let i15=0; i15<len15; i15++){
let data86 = data85[i15];
if(typeof data86 !== "string"){
const err118 = {instancePath:instancePath+"/openshell/profiles/" + i15,schemaPath:"#/properties/openshell/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.openshell.properties.profiles.items.type,parentSchema:schema31.properties.openshell.properties.profiles.items,data:data86};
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
const err119 = {instancePath:instancePath+"/openshell/profiles",schemaPath:"#/properties/openshell/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.openshell.properties.profiles.type,parentSchema:schema31.properties.openshell.properties.profiles,data:data85};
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
const err120 = {instancePath:instancePath+"/openshell",schemaPath:"#/properties/openshell/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.openshell.type,parentSchema:schema31.properties.openshell,data:data84};
if(vErrors === null){
vErrors = [err120];
}
else {
vErrors.push(err120);
}
errors++;
}
}
if(data.privilege_levels !== undefined){
let data87 = data.privilege_levels;
if(data87 && typeof data87 == "object" && !Array.isArray(data87)){
for(const key18 in data87){
if(!((((key18 === "pre_script") || (key18 === "runtime")) || (key18 === "post_script")) || (key18 === "default"))){
const err121 = {instancePath:instancePath+"/privilege_levels",schemaPath:"#/properties/privilege_levels/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key18},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.privilege_levels,data:data87};
if(vErrors === null){
vErrors = [err121];
}
else {
vErrors.push(err121);
}
errors++;
}
}
if(data87.pre_script !== undefined){
let data88 = data87.pre_script;
if(typeof data88 !== "string"){
const err122 = {instancePath:instancePath+"/privilege_levels/pre_script",schemaPath:"#/properties/privilege_levels/properties/pre_script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.privilege_levels.properties.pre_script.type,parentSchema:schema31.properties.privilege_levels.properties.pre_script,data:data88};
if(vErrors === null){
vErrors = [err122];
}
else {
vErrors.push(err122);
}
errors++;
}
}
if(data87.runtime !== undefined){
let data89 = data87.runtime;
if(typeof data89 !== "string"){
const err123 = {instancePath:instancePath+"/privilege_levels/runtime",schemaPath:"#/properties/privilege_levels/properties/runtime/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.privilege_levels.properties.runtime.type,parentSchema:schema31.properties.privilege_levels.properties.runtime,data:data89};
if(vErrors === null){
vErrors = [err123];
}
else {
vErrors.push(err123);
}
errors++;
}
}
if(data87.post_script !== undefined){
let data90 = data87.post_script;
if(typeof data90 !== "string"){
const err124 = {instancePath:instancePath+"/privilege_levels/post_script",schemaPath:"#/properties/privilege_levels/properties/post_script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.privilege_levels.properties.post_script.type,parentSchema:schema31.properties.privilege_levels.properties.post_script,data:data90};
if(vErrors === null){
vErrors = [err124];
}
else {
vErrors.push(err124);
}
errors++;
}
}
if(data87.default !== undefined){
let data91 = data87.default;
if(typeof data91 !== "string"){
const err125 = {instancePath:instancePath+"/privilege_levels/default",schemaPath:"#/properties/privilege_levels/properties/default/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.privilege_levels.properties.default.type,parentSchema:schema31.properties.privilege_levels.properties.default,data:data91};
if(vErrors === null){
vErrors = [err125];
}
else {
vErrors.push(err125);
}
errors++;
}
}
}
else {
const err126 = {instancePath:instancePath+"/privilege_levels",schemaPath:"#/properties/privilege_levels/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.privilege_levels.type,parentSchema:schema31.properties.privilege_levels,data:data87};
if(vErrors === null){
vErrors = [err126];
}
else {
vErrors.push(err126);
}
errors++;
}
}
if(data.security !== undefined){
let data92 = data.security;
if(data92 && typeof data92 == "object" && !Array.isArray(data92)){
for(const key19 in data92){
if(!((((((key19 === "enabled") || (key19 === "fail_mode")) || (key19 === "host_scanners")) || (key19 === "sandbox_hooks")) || (key19 === "escalation")) || (key19 === "trace"))){
const err127 = {instancePath:instancePath+"/security",schemaPath:"#/properties/security/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key19},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.security,data:data92};
if(vErrors === null){
vErrors = [err127];
}
else {
vErrors.push(err127);
}
errors++;
}
}
if(data92.enabled !== undefined){
let data93 = data92.enabled;
if(typeof data93 !== "boolean"){
const err128 = {instancePath:instancePath+"/security/enabled",schemaPath:"#/properties/security/properties/enabled/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.enabled.type,parentSchema:schema31.properties.security.properties.enabled,data:data93};
if(vErrors === null){
vErrors = [err128];
}
else {
vErrors.push(err128);
}
errors++;
}
}
if(data92.fail_mode !== undefined){
let data94 = data92.fail_mode;
if(typeof data94 !== "string"){
const err129 = {instancePath:instancePath+"/security/fail_mode",schemaPath:"#/properties/security/properties/fail_mode/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.security.properties.fail_mode.type,parentSchema:schema31.properties.security.properties.fail_mode,data:data94};
if(vErrors === null){
vErrors = [err129];
}
else {
vErrors.push(err129);
}
errors++;
}
if(!((data94 === "closed") || (data94 === "open"))){
const err130 = {instancePath:instancePath+"/security/fail_mode",schemaPath:"#/properties/security/properties/fail_mode/enum",keyword:"enum",params:{allowedValues: schema31.properties.security.properties.fail_mode.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.security.properties.fail_mode.enum,parentSchema:schema31.properties.security.properties.fail_mode,data:data94};
if(vErrors === null){
vErrors = [err130];
}
else {
vErrors.push(err130);
}
errors++;
}
}
if(data92.host_scanners !== undefined){
let data95 = data92.host_scanners;
if(data95 && typeof data95 == "object" && !Array.isArray(data95)){
for(const key20 in data95){
if(!(((((key20 === "unicode_normalizer") || (key20 === "context_injection")) || (key20 === "ssrf_validator")) || (key20 === "secret_redactor")) || (key20 === "llm_guard"))){
const err131 = {instancePath:instancePath+"/security/host_scanners",schemaPath:"#/properties/security/properties/host_scanners/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key20},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.security.properties.host_scanners,data:data95};
if(vErrors === null){
vErrors = [err131];
}
else {
vErrors.push(err131);
}
errors++;
}
}
if(data95.unicode_normalizer !== undefined){
let data96 = data95.unicode_normalizer;
if(typeof data96 !== "boolean"){
const err132 = {instancePath:instancePath+"/security/host_scanners/unicode_normalizer",schemaPath:"#/properties/security/properties/host_scanners/properties/unicode_normalizer/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.host_scanners.properties.unicode_normalizer.type,parentSchema:schema31.properties.security.properties.host_scanners.properties.unicode_normalizer,data:data96};
if(vErrors === null){
vErrors = [err132];
}
else {
vErrors.push(err132);
}
errors++;
}
}
if(data95.context_injection !== undefined){
let data97 = data95.context_injection;
if(typeof data97 !== "boolean"){
const err133 = {instancePath:instancePath+"/security/host_scanners/context_injection",schemaPath:"#/properties/security/properties/host_scanners/properties/context_injection/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.host_scanners.properties.context_injection.type,parentSchema:schema31.properties.security.properties.host_scanners.properties.context_injection,data:data97};
if(vErrors === null){
vErrors = [err133];
}
else {
vErrors.push(err133);
}
errors++;
}
}
if(data95.ssrf_validator !== undefined){
let data98 = data95.ssrf_validator;
if(typeof data98 !== "boolean"){
const err134 = {instancePath:instancePath+"/security/host_scanners/ssrf_validator",schemaPath:"#/properties/security/properties/host_scanners/properties/ssrf_validator/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.host_scanners.properties.ssrf_validator.type,parentSchema:schema31.properties.security.properties.host_scanners.properties.ssrf_validator,data:data98};
if(vErrors === null){
vErrors = [err134];
}
else {
vErrors.push(err134);
}
errors++;
}
}
if(data95.secret_redactor !== undefined){
let data99 = data95.secret_redactor;
if(typeof data99 !== "boolean"){
const err135 = {instancePath:instancePath+"/security/host_scanners/secret_redactor",schemaPath:"#/properties/security/properties/host_scanners/properties/secret_redactor/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.host_scanners.properties.secret_redactor.type,parentSchema:schema31.properties.security.properties.host_scanners.properties.secret_redactor,data:data99};
if(vErrors === null){
vErrors = [err135];
}
else {
vErrors.push(err135);
}
errors++;
}
}
if(data95.llm_guard !== undefined){
let data100 = data95.llm_guard;
if(data100 && typeof data100 == "object" && !Array.isArray(data100)){
for(const key21 in data100){
if(!(((key21 === "enabled") || (key21 === "threshold")) || (key21 === "match_type"))){
const err136 = {instancePath:instancePath+"/security/host_scanners/llm_guard",schemaPath:"#/properties/security/properties/host_scanners/properties/llm_guard/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key21},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.security.properties.host_scanners.properties.llm_guard,data:data100};
if(vErrors === null){
vErrors = [err136];
}
else {
vErrors.push(err136);
}
errors++;
}
}
if(data100.enabled !== undefined){
let data101 = data100.enabled;
if(typeof data101 !== "boolean"){
const err137 = {instancePath:instancePath+"/security/host_scanners/llm_guard/enabled",schemaPath:"#/properties/security/properties/host_scanners/properties/llm_guard/properties/enabled/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.enabled.type,parentSchema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.enabled,data:data101};
if(vErrors === null){
vErrors = [err137];
}
else {
vErrors.push(err137);
}
errors++;
}
}
if(data100.threshold !== undefined){
let data102 = data100.threshold;
if((typeof data102 == "number") && (isFinite(data102))){
if(data102 > 1 || isNaN(data102)){
const err138 = {instancePath:instancePath+"/security/host_scanners/llm_guard/threshold",schemaPath:"#/properties/security/properties/host_scanners/properties/llm_guard/properties/threshold/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.threshold,data:data102};
if(vErrors === null){
vErrors = [err138];
}
else {
vErrors.push(err138);
}
errors++;
}
if(data102 < 0 || isNaN(data102)){
const err139 = {instancePath:instancePath+"/security/host_scanners/llm_guard/threshold",schemaPath:"#/properties/security/properties/host_scanners/properties/llm_guard/properties/threshold/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.threshold,data:data102};
if(vErrors === null){
vErrors = [err139];
}
else {
vErrors.push(err139);
}
errors++;
}
}
else {
const err140 = {instancePath:instancePath+"/security/host_scanners/llm_guard/threshold",schemaPath:"#/properties/security/properties/host_scanners/properties/llm_guard/properties/threshold/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.threshold.type,parentSchema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.threshold,data:data102};
if(vErrors === null){
vErrors = [err140];
}
else {
vErrors.push(err140);
}
errors++;
}
}
if(data100.match_type !== undefined){
let data103 = data100.match_type;
if(typeof data103 !== "string"){
const err141 = {instancePath:instancePath+"/security/host_scanners/llm_guard/match_type",schemaPath:"#/properties/security/properties/host_scanners/properties/llm_guard/properties/match_type/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.match_type.type,parentSchema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.match_type,data:data103};
if(vErrors === null){
vErrors = [err141];
}
else {
vErrors.push(err141);
}
errors++;
}
if(!((data103 === "sentence") || (data103 === "full"))){
const err142 = {instancePath:instancePath+"/security/host_scanners/llm_guard/match_type",schemaPath:"#/properties/security/properties/host_scanners/properties/llm_guard/properties/match_type/enum",keyword:"enum",params:{allowedValues: schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.match_type.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.match_type.enum,parentSchema:schema31.properties.security.properties.host_scanners.properties.llm_guard.properties.match_type,data:data103};
if(vErrors === null){
vErrors = [err142];
}
else {
vErrors.push(err142);
}
errors++;
}
}
}
else {
const err143 = {instancePath:instancePath+"/security/host_scanners/llm_guard",schemaPath:"#/properties/security/properties/host_scanners/properties/llm_guard/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.security.properties.host_scanners.properties.llm_guard.type,parentSchema:schema31.properties.security.properties.host_scanners.properties.llm_guard,data:data100};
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
const err144 = {instancePath:instancePath+"/security/host_scanners",schemaPath:"#/properties/security/properties/host_scanners/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.security.properties.host_scanners.type,parentSchema:schema31.properties.security.properties.host_scanners,data:data95};
if(vErrors === null){
vErrors = [err144];
}
else {
vErrors.push(err144);
}
errors++;
}
}
if(data92.sandbox_hooks !== undefined){
let data104 = data92.sandbox_hooks;
if(data104 && typeof data104 == "object" && !Array.isArray(data104)){
for(const key22 in data104){
if(!((((((((key22 === "tirith") || (key22 === "ssrf_pretool")) || (key22 === "canary_pretool")) || (key22 === "canary_posttool")) || (key22 === "tool_allowlist_pretool")) || (key22 === "context_suppress_posttool")) || (key22 === "unicode_posttool")) || (key22 === "secret_redact_posttool"))){
const err145 = {instancePath:instancePath+"/security/sandbox_hooks",schemaPath:"#/properties/security/properties/sandbox_hooks/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key22},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.security.properties.sandbox_hooks,data:data104};
if(vErrors === null){
vErrors = [err145];
}
else {
vErrors.push(err145);
}
errors++;
}
}
if(data104.tirith !== undefined){
let data105 = data104.tirith;
if(data105 && typeof data105 == "object" && !Array.isArray(data105)){
for(const key23 in data105){
if(!((key23 === "enabled") || (key23 === "fail_on"))){
const err146 = {instancePath:instancePath+"/security/sandbox_hooks/tirith",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/tirith/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key23},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.tirith,data:data105};
if(vErrors === null){
vErrors = [err146];
}
else {
vErrors.push(err146);
}
errors++;
}
}
if(data105.enabled !== undefined){
let data106 = data105.enabled;
if(typeof data106 !== "boolean"){
const err147 = {instancePath:instancePath+"/security/sandbox_hooks/tirith/enabled",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/tirith/properties/enabled/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.sandbox_hooks.properties.tirith.properties.enabled.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.tirith.properties.enabled,data:data106};
if(vErrors === null){
vErrors = [err147];
}
else {
vErrors.push(err147);
}
errors++;
}
}
if(data105.fail_on !== undefined){
let data107 = data105.fail_on;
if(typeof data107 !== "string"){
const err148 = {instancePath:instancePath+"/security/sandbox_hooks/tirith/fail_on",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/tirith/properties/fail_on/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.security.properties.sandbox_hooks.properties.tirith.properties.fail_on.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.tirith.properties.fail_on,data:data107};
if(vErrors === null){
vErrors = [err148];
}
else {
vErrors.push(err148);
}
errors++;
}
if(!(((data107 === "critical") || (data107 === "high")) || (data107 === "medium"))){
const err149 = {instancePath:instancePath+"/security/sandbox_hooks/tirith/fail_on",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/tirith/properties/fail_on/enum",keyword:"enum",params:{allowedValues: schema31.properties.security.properties.sandbox_hooks.properties.tirith.properties.fail_on.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.security.properties.sandbox_hooks.properties.tirith.properties.fail_on.enum,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.tirith.properties.fail_on,data:data107};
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
const err150 = {instancePath:instancePath+"/security/sandbox_hooks/tirith",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/tirith/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.security.properties.sandbox_hooks.properties.tirith.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.tirith,data:data105};
if(vErrors === null){
vErrors = [err150];
}
else {
vErrors.push(err150);
}
errors++;
}
}
if(data104.ssrf_pretool !== undefined){
let data108 = data104.ssrf_pretool;
if(typeof data108 !== "boolean"){
const err151 = {instancePath:instancePath+"/security/sandbox_hooks/ssrf_pretool",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/ssrf_pretool/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.sandbox_hooks.properties.ssrf_pretool.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.ssrf_pretool,data:data108};
if(vErrors === null){
vErrors = [err151];
}
else {
vErrors.push(err151);
}
errors++;
}
}
if(data104.canary_pretool !== undefined){
let data109 = data104.canary_pretool;
if(typeof data109 !== "boolean"){
const err152 = {instancePath:instancePath+"/security/sandbox_hooks/canary_pretool",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/canary_pretool/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.sandbox_hooks.properties.canary_pretool.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.canary_pretool,data:data109};
if(vErrors === null){
vErrors = [err152];
}
else {
vErrors.push(err152);
}
errors++;
}
}
if(data104.canary_posttool !== undefined){
let data110 = data104.canary_posttool;
if(typeof data110 !== "boolean"){
const err153 = {instancePath:instancePath+"/security/sandbox_hooks/canary_posttool",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/canary_posttool/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.sandbox_hooks.properties.canary_posttool.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.canary_posttool,data:data110};
if(vErrors === null){
vErrors = [err153];
}
else {
vErrors.push(err153);
}
errors++;
}
}
if(data104.tool_allowlist_pretool !== undefined){
let data111 = data104.tool_allowlist_pretool;
if(data111 && typeof data111 == "object" && !Array.isArray(data111)){
for(const key24 in data111){
if(!(key24 === "enabled")){
const err154 = {instancePath:instancePath+"/security/sandbox_hooks/tool_allowlist_pretool",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/tool_allowlist_pretool/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key24},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.tool_allowlist_pretool,data:data111};
if(vErrors === null){
vErrors = [err154];
}
else {
vErrors.push(err154);
}
errors++;
}
}
if(data111.enabled !== undefined){
let data112 = data111.enabled;
if(typeof data112 !== "boolean"){
const err155 = {instancePath:instancePath+"/security/sandbox_hooks/tool_allowlist_pretool/enabled",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/tool_allowlist_pretool/properties/enabled/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.sandbox_hooks.properties.tool_allowlist_pretool.properties.enabled.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.tool_allowlist_pretool.properties.enabled,data:data112};
if(vErrors === null){
vErrors = [err155];
}
else {
vErrors.push(err155);
}
errors++;
}
}
}
else {
const err156 = {instancePath:instancePath+"/security/sandbox_hooks/tool_allowlist_pretool",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/tool_allowlist_pretool/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.security.properties.sandbox_hooks.properties.tool_allowlist_pretool.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.tool_allowlist_pretool,data:data111};
if(vErrors === null){
vErrors = [err156];
}
else {
vErrors.push(err156);
}
errors++;
}
}
if(data104.context_suppress_posttool !== undefined){
let data113 = data104.context_suppress_posttool;
if(typeof data113 !== "boolean"){
const err157 = {instancePath:instancePath+"/security/sandbox_hooks/context_suppress_posttool",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/context_suppress_posttool/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.sandbox_hooks.properties.context_suppress_posttool.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.context_suppress_posttool,data:data113};
if(vErrors === null){
vErrors = [err157];
}
else {
vErrors.push(err157);
}
errors++;
}
}
if(data104.unicode_posttool !== undefined){
let data114 = data104.unicode_posttool;
if(typeof data114 !== "boolean"){
const err158 = {instancePath:instancePath+"/security/sandbox_hooks/unicode_posttool",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/unicode_posttool/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.sandbox_hooks.properties.unicode_posttool.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.unicode_posttool,data:data114};
if(vErrors === null){
vErrors = [err158];
}
else {
vErrors.push(err158);
}
errors++;
}
}
if(data104.secret_redact_posttool !== undefined){
let data115 = data104.secret_redact_posttool;
if(typeof data115 !== "boolean"){
const err159 = {instancePath:instancePath+"/security/sandbox_hooks/secret_redact_posttool",schemaPath:"#/properties/security/properties/sandbox_hooks/properties/secret_redact_posttool/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.sandbox_hooks.properties.secret_redact_posttool.type,parentSchema:schema31.properties.security.properties.sandbox_hooks.properties.secret_redact_posttool,data:data115};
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
const err160 = {instancePath:instancePath+"/security/sandbox_hooks",schemaPath:"#/properties/security/properties/sandbox_hooks/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.security.properties.sandbox_hooks.type,parentSchema:schema31.properties.security.properties.sandbox_hooks,data:data104};
if(vErrors === null){
vErrors = [err160];
}
else {
vErrors.push(err160);
}
errors++;
}
}
if(data92.escalation !== undefined){
let data116 = data92.escalation;
if(data116 && typeof data116 == "object" && !Array.isArray(data116)){
for(const key25 in data116){
if(!((key25 === "on_critical") || (key25 === "review_label"))){
const err161 = {instancePath:instancePath+"/security/escalation",schemaPath:"#/properties/security/properties/escalation/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key25},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.security.properties.escalation,data:data116};
if(vErrors === null){
vErrors = [err161];
}
else {
vErrors.push(err161);
}
errors++;
}
}
if(data116.on_critical !== undefined){
let data117 = data116.on_critical;
if(typeof data117 !== "string"){
const err162 = {instancePath:instancePath+"/security/escalation/on_critical",schemaPath:"#/properties/security/properties/escalation/properties/on_critical/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.security.properties.escalation.properties.on_critical.type,parentSchema:schema31.properties.security.properties.escalation.properties.on_critical,data:data117};
if(vErrors === null){
vErrors = [err162];
}
else {
vErrors.push(err162);
}
errors++;
}
if(!((data117 === "halt") || (data117 === "review"))){
const err163 = {instancePath:instancePath+"/security/escalation/on_critical",schemaPath:"#/properties/security/properties/escalation/properties/on_critical/enum",keyword:"enum",params:{allowedValues: schema31.properties.security.properties.escalation.properties.on_critical.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.security.properties.escalation.properties.on_critical.enum,parentSchema:schema31.properties.security.properties.escalation.properties.on_critical,data:data117};
if(vErrors === null){
vErrors = [err163];
}
else {
vErrors.push(err163);
}
errors++;
}
}
if(data116.review_label !== undefined){
let data118 = data116.review_label;
if(typeof data118 !== "string"){
const err164 = {instancePath:instancePath+"/security/escalation/review_label",schemaPath:"#/properties/security/properties/escalation/properties/review_label/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.security.properties.escalation.properties.review_label.type,parentSchema:schema31.properties.security.properties.escalation.properties.review_label,data:data118};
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
const err165 = {instancePath:instancePath+"/security/escalation",schemaPath:"#/properties/security/properties/escalation/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.security.properties.escalation.type,parentSchema:schema31.properties.security.properties.escalation,data:data116};
if(vErrors === null){
vErrors = [err165];
}
else {
vErrors.push(err165);
}
errors++;
}
}
if(data92.trace !== undefined){
let data119 = data92.trace;
if(data119 && typeof data119 == "object" && !Array.isArray(data119)){
for(const key26 in data119){
if(!(key26 === "enabled")){
const err166 = {instancePath:instancePath+"/security/trace",schemaPath:"#/properties/security/properties/trace/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key26},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.security.properties.trace,data:data119};
if(vErrors === null){
vErrors = [err166];
}
else {
vErrors.push(err166);
}
errors++;
}
}
if(data119.enabled !== undefined){
let data120 = data119.enabled;
if(typeof data120 !== "boolean"){
const err167 = {instancePath:instancePath+"/security/trace/enabled",schemaPath:"#/properties/security/properties/trace/properties/enabled/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.security.properties.trace.properties.enabled.type,parentSchema:schema31.properties.security.properties.trace.properties.enabled,data:data120};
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
const err168 = {instancePath:instancePath+"/security/trace",schemaPath:"#/properties/security/properties/trace/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.security.properties.trace.type,parentSchema:schema31.properties.security.properties.trace,data:data119};
if(vErrors === null){
vErrors = [err168];
}
else {
vErrors.push(err168);
}
errors++;
}
}
}
else {
const err169 = {instancePath:instancePath+"/security",schemaPath:"#/properties/security/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.security.type,parentSchema:schema31.properties.security,data:data92};
if(vErrors === null){
vErrors = [err169];
}
else {
vErrors.push(err169);
}
errors++;
}
}
if(data.input_source !== undefined){
let data121 = data.input_source;
if(typeof data121 !== "string"){
const err170 = {instancePath:instancePath+"/input_source",schemaPath:"#/properties/input_source/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.input_source.type,parentSchema:schema31.properties.input_source,data:data121};
if(vErrors === null){
vErrors = [err170];
}
else {
vErrors.push(err170);
}
errors++;
}
if(!((data121 === "maintainer") || (data121 === "external"))){
const err171 = {instancePath:instancePath+"/input_source",schemaPath:"#/properties/input_source/enum",keyword:"enum",params:{allowedValues: schema31.properties.input_source.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.input_source.enum,parentSchema:schema31.properties.input_source,data:data121};
if(vErrors === null){
vErrors = [err171];
}
else {
vErrors.push(err171);
}
errors++;
}
}
if(data.allow_forge_write !== undefined){
let data122 = data.allow_forge_write;
if(typeof data122 !== "boolean"){
const err172 = {instancePath:instancePath+"/allow_forge_write",schemaPath:"#/properties/allow_forge_write/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.allow_forge_write.type,parentSchema:schema31.properties.allow_forge_write,data:data122};
if(vErrors === null){
vErrors = [err172];
}
else {
vErrors.push(err172);
}
errors++;
}
}
if(data.allow_ci_variable_credential !== undefined){
let data123 = data.allow_ci_variable_credential;
if(typeof data123 !== "boolean"){
const err173 = {instancePath:instancePath+"/allow_ci_variable_credential",schemaPath:"#/properties/allow_ci_variable_credential/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.allow_ci_variable_credential.type,parentSchema:schema31.properties.allow_ci_variable_credential,data:data123};
if(vErrors === null){
vErrors = [err173];
}
else {
vErrors.push(err173);
}
errors++;
}
}
if(data.allowed_remote_resources !== undefined){
let data124 = data.allowed_remote_resources;
if(Array.isArray(data124)){
const len16 = data124.length;
for(let i16=0; i16<len16; i16++){
let data125 = data124[i16];
if(typeof data125 !== "string"){
const err174 = {instancePath:instancePath+"/allowed_remote_resources/" + i16,schemaPath:"#/properties/allowed_remote_resources/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.allowed_remote_resources.items.type,parentSchema:schema31.properties.allowed_remote_resources.items,data:data125};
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
const err175 = {instancePath:instancePath+"/allowed_remote_resources",schemaPath:"#/properties/allowed_remote_resources/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.allowed_remote_resources.type,parentSchema:schema31.properties.allowed_remote_resources,data:data124};
if(vErrors === null){
vErrors = [err175];
}
else {
vErrors.push(err175);
}
errors++;
}
}
if(data.allow_runtime_fetch !== undefined){
let data126 = data.allow_runtime_fetch;
if(typeof data126 !== "boolean"){
const err176 = {instancePath:instancePath+"/allow_runtime_fetch",schemaPath:"#/properties/allow_runtime_fetch/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.allow_runtime_fetch.type,parentSchema:schema31.properties.allow_runtime_fetch,data:data126};
if(vErrors === null){
vErrors = [err176];
}
else {
vErrors.push(err176);
}
errors++;
}
}
if(data.max_runtime_fetches !== undefined){
let data127 = data.max_runtime_fetches;
if(!(((typeof data127 == "number") && (!(data127 % 1) && !isNaN(data127))) && (isFinite(data127)))){
const err177 = {instancePath:instancePath+"/max_runtime_fetches",schemaPath:"#/properties/max_runtime_fetches/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.max_runtime_fetches.type,parentSchema:schema31.properties.max_runtime_fetches,data:data127};
if(vErrors === null){
vErrors = [err177];
}
else {
vErrors.push(err177);
}
errors++;
}
if((typeof data127 == "number") && (isFinite(data127))){
if(data127 > 1000 || isNaN(data127)){
const err178 = {instancePath:instancePath+"/max_runtime_fetches",schemaPath:"#/properties/max_runtime_fetches/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1000},message:"must be <= 1000",schema:1000,parentSchema:schema31.properties.max_runtime_fetches,data:data127};
if(vErrors === null){
vErrors = [err178];
}
else {
vErrors.push(err178);
}
errors++;
}
if(data127 < 1 || isNaN(data127)){
const err179 = {instancePath:instancePath+"/max_runtime_fetches",schemaPath:"#/properties/max_runtime_fetches/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema31.properties.max_runtime_fetches,data:data127};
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
if(data.api_servers !== undefined){
let data128 = data.api_servers;
if(Array.isArray(data128)){
const len17 = data128.length;
for(let i17=0; i17<len17; i17++){
let data129 = data128[i17];
if(data129 && typeof data129 == "object" && !Array.isArray(data129)){
for(const key27 in data129){
if(!((((key27 === "name") || (key27 === "script")) || (key27 === "port")) || (key27 === "env"))){
const err180 = {instancePath:instancePath+"/api_servers/" + i17,schemaPath:"#/properties/api_servers/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key27},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.api_servers.items,data:data129};
if(vErrors === null){
vErrors = [err180];
}
else {
vErrors.push(err180);
}
errors++;
}
}
if(data129.name !== undefined){
let data130 = data129.name;
if(typeof data130 !== "string"){
const err181 = {instancePath:instancePath+"/api_servers/" + i17+"/name",schemaPath:"#/properties/api_servers/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.api_servers.items.properties.name.type,parentSchema:schema31.properties.api_servers.items.properties.name,data:data130};
if(vErrors === null){
vErrors = [err181];
}
else {
vErrors.push(err181);
}
errors++;
}
}
if(data129.script !== undefined){
let data131 = data129.script;
if(typeof data131 !== "string"){
const err182 = {instancePath:instancePath+"/api_servers/" + i17+"/script",schemaPath:"#/properties/api_servers/items/properties/script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.api_servers.items.properties.script.type,parentSchema:schema31.properties.api_servers.items.properties.script,data:data131};
if(vErrors === null){
vErrors = [err182];
}
else {
vErrors.push(err182);
}
errors++;
}
}
if(data129.port !== undefined){
let data132 = data129.port;
if(!(((typeof data132 == "number") && (!(data132 % 1) && !isNaN(data132))) && (isFinite(data132)))){
const err183 = {instancePath:instancePath+"/api_servers/" + i17+"/port",schemaPath:"#/properties/api_servers/items/properties/port/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.api_servers.items.properties.port.type,parentSchema:schema31.properties.api_servers.items.properties.port,data:data132};
if(vErrors === null){
vErrors = [err183];
}
else {
vErrors.push(err183);
}
errors++;
}
}
if(data129.env !== undefined){
let data133 = data129.env;
if(data133 && typeof data133 == "object" && !Array.isArray(data133)){
for(const key28 in data133){
let data134 = data133[key28];
if(typeof data134 !== "string"){
const err184 = {instancePath:instancePath+"/api_servers/" + i17+"/env/" + key28.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/api_servers/items/properties/env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.api_servers.items.properties.env.additionalProperties.type,parentSchema:schema31.properties.api_servers.items.properties.env.additionalProperties,data:data134};
if(vErrors === null){
vErrors = [err184];
}
else {
vErrors.push(err184);
}
errors++;
}
}
}
else {
const err185 = {instancePath:instancePath+"/api_servers/" + i17+"/env",schemaPath:"#/properties/api_servers/items/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.api_servers.items.properties.env.type,parentSchema:schema31.properties.api_servers.items.properties.env,data:data133};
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
const err186 = {instancePath:instancePath+"/api_servers/" + i17,schemaPath:"#/properties/api_servers/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.api_servers.items.type,parentSchema:schema31.properties.api_servers.items,data:data129};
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
const err187 = {instancePath:instancePath+"/api_servers",schemaPath:"#/properties/api_servers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.api_servers.type,parentSchema:schema31.properties.api_servers,data:data128};
if(vErrors === null){
vErrors = [err187];
}
else {
vErrors.push(err187);
}
errors++;
}
}
if(data.overlays !== undefined){
let data135 = data.overlays;
if(Array.isArray(data135)){
if(data135.length > 100){
const err188 = {instancePath:instancePath+"/overlays",schemaPath:"#/properties/overlays/maxItems",keyword:"maxItems",params:{limit: 100},message:"must NOT have more than 100 items",schema:100,parentSchema:schema31.properties.overlays,data:data135};
if(vErrors === null){
vErrors = [err188];
}
else {
vErrors.push(err188);
}
errors++;
}
const len18 = data135.length;
for(let i18=0; i18<len18; i18++){
let data136 = data135[i18];
if(data136 && typeof data136 == "object" && !Array.isArray(data136)){
if(data136.when === undefined){
const err189 = {instancePath:instancePath+"/overlays/" + i18,schemaPath:"#/properties/overlays/items/required",keyword:"required",params:{missingProperty: "when"},message:"must have required property '"+"when"+"'",schema:schema31.properties.overlays.items.required,parentSchema:schema31.properties.overlays.items,data:data136};
if(vErrors === null){
vErrors = [err189];
}
else {
vErrors.push(err189);
}
errors++;
}
for(const key29 in data136){
if(!(func1.call(schema31.properties.overlays.items.properties, key29))){
const err190 = {instancePath:instancePath+"/overlays/" + i18,schemaPath:"#/properties/overlays/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key29},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.overlays.items,data:data136};
if(vErrors === null){
vErrors = [err190];
}
else {
vErrors.push(err190);
}
errors++;
}
}
if(data136.when !== undefined){
let data137 = data136.when;
if(typeof data137 !== "string"){
const err191 = {instancePath:instancePath+"/overlays/" + i18+"/when",schemaPath:"#/properties/overlays/items/properties/when/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.overlays.items.properties.when.type,parentSchema:schema31.properties.overlays.items.properties.when,data:data137};
if(vErrors === null){
vErrors = [err191];
}
else {
vErrors.push(err191);
}
errors++;
}
}
if(data136.policy !== undefined){
let data138 = data136.policy;
if(typeof data138 !== "string"){
const err192 = {instancePath:instancePath+"/overlays/" + i18+"/policy",schemaPath:"#/properties/policy/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data138};
if(vErrors === null){
vErrors = [err192];
}
else {
vErrors.push(err192);
}
errors++;
}
}
if(data136.pre_script !== undefined){
let data139 = data136.pre_script;
if(typeof data139 !== "string"){
const err193 = {instancePath:instancePath+"/overlays/" + i18+"/pre_script",schemaPath:"#/properties/pre_script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.type,parentSchema:schema33,data:data139};
if(vErrors === null){
vErrors = [err193];
}
else {
vErrors.push(err193);
}
errors++;
}
}
if(data136.post_script !== undefined){
let data140 = data136.post_script;
if(typeof data140 !== "string"){
const err194 = {instancePath:instancePath+"/overlays/" + i18+"/post_script",schemaPath:"#/properties/post_script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema34.type,parentSchema:schema34,data:data140};
if(vErrors === null){
vErrors = [err194];
}
else {
vErrors.push(err194);
}
errors++;
}
}
if(data136.skills !== undefined){
let data141 = data136.skills;
if(Array.isArray(data141)){
const len19 = data141.length;
for(let i19=0; i19<len19; i19++){
let data142 = data141[i19];
if((typeof data142 !== "string") && (!(data142 && typeof data142 == "object" && !Array.isArray(data142)))){
const err195 = {instancePath:instancePath+"/overlays/" + i18+"/skills/" + i19,schemaPath:"#/properties/skills/items/type",keyword:"type",params:{type: schema35.items.type},message:"must be string,object",schema:schema35.items.type,parentSchema:schema35.items,data:data142};
if(vErrors === null){
vErrors = [err195];
}
else {
vErrors.push(err195);
}
errors++;
}
if(data142 && typeof data142 == "object" && !Array.isArray(data142)){
for(const key30 in data142){
let data143 = data142[key30];
if(data143 && typeof data143 == "object" && !Array.isArray(data143)){
for(const key31 in data143){
let data144 = data143[key31];
if((typeof data144 !== "string") && (data144 !== null)){
const err196 = {instancePath:instancePath+"/overlays/" + i18+"/skills/" + i19+"/" + key30.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + key31.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/skills/items/additionalProperties/additionalProperties/type",keyword:"type",params:{type: schema35.items.additionalProperties.additionalProperties.type},message:"must be string,null",schema:schema35.items.additionalProperties.additionalProperties.type,parentSchema:schema35.items.additionalProperties.additionalProperties,data:data144};
if(vErrors === null){
vErrors = [err196];
}
else {
vErrors.push(err196);
}
errors++;
}
}
}
else {
const err197 = {instancePath:instancePath+"/overlays/" + i18+"/skills/" + i19+"/" + key30.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/skills/items/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema35.items.additionalProperties.type,parentSchema:schema35.items.additionalProperties,data:data143};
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
}
}
else {
const err198 = {instancePath:instancePath+"/overlays/" + i18+"/skills",schemaPath:"#/properties/skills/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema35.type,parentSchema:schema35,data:data141};
if(vErrors === null){
vErrors = [err198];
}
else {
vErrors.push(err198);
}
errors++;
}
}
if(data136.providers !== undefined){
let data145 = data136.providers;
if(Array.isArray(data145)){
const len20 = data145.length;
for(let i20=0; i20<len20; i20++){
let data146 = data145[i20];
if(typeof data146 !== "string"){
const err199 = {instancePath:instancePath+"/overlays/" + i18+"/providers/" + i20,schemaPath:"#/properties/providers/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema36.items.type,parentSchema:schema36.items,data:data146};
if(vErrors === null){
vErrors = [err199];
}
else {
vErrors.push(err199);
}
errors++;
}
}
}
else {
const err200 = {instancePath:instancePath+"/overlays/" + i18+"/providers",schemaPath:"#/properties/providers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema36.type,parentSchema:schema36,data:data145};
if(vErrors === null){
vErrors = [err200];
}
else {
vErrors.push(err200);
}
errors++;
}
}
if(data136.openshell !== undefined){
let data147 = data136.openshell;
if(data147 && typeof data147 == "object" && !Array.isArray(data147)){
for(const key32 in data147){
if(!(key32 === "profiles")){
const err201 = {instancePath:instancePath+"/overlays/" + i18+"/openshell",schemaPath:"#/properties/openshell/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key32},message:"must NOT have additional properties",schema:false,parentSchema:schema37,data:data147};
if(vErrors === null){
vErrors = [err201];
}
else {
vErrors.push(err201);
}
errors++;
}
}
if(data147.profiles !== undefined){
let data148 = data147.profiles;
if(Array.isArray(data148)){
const len21 = data148.length;
for(let i21=0; i21<len21; i21++){
let data149 = data148[i21];
if(typeof data149 !== "string"){
const err202 = {instancePath:instancePath+"/overlays/" + i18+"/openshell/profiles/" + i21,schemaPath:"#/properties/openshell/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema37.properties.profiles.items.type,parentSchema:schema37.properties.profiles.items,data:data149};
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
const err203 = {instancePath:instancePath+"/overlays/" + i18+"/openshell/profiles",schemaPath:"#/properties/openshell/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema37.properties.profiles.type,parentSchema:schema37.properties.profiles,data:data148};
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
const err204 = {instancePath:instancePath+"/overlays/" + i18+"/openshell",schemaPath:"#/properties/openshell/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema37.type,parentSchema:schema37,data:data147};
if(vErrors === null){
vErrors = [err204];
}
else {
vErrors.push(err204);
}
errors++;
}
}
if(data136.host_files !== undefined){
let data150 = data136.host_files;
if(Array.isArray(data150)){
const len22 = data150.length;
for(let i22=0; i22<len22; i22++){
let data151 = data150[i22];
if(data151 && typeof data151 == "object" && !Array.isArray(data151)){
if(data151.src === undefined){
const err205 = {instancePath:instancePath+"/overlays/" + i18+"/host_files/" + i22,schemaPath:"#/properties/host_files/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema38.items.required,parentSchema:schema38.items,data:data151};
if(vErrors === null){
vErrors = [err205];
}
else {
vErrors.push(err205);
}
errors++;
}
if(data151.dest === undefined){
const err206 = {instancePath:instancePath+"/overlays/" + i18+"/host_files/" + i22,schemaPath:"#/properties/host_files/items/required",keyword:"required",params:{missingProperty: "dest"},message:"must have required property '"+"dest"+"'",schema:schema38.items.required,parentSchema:schema38.items,data:data151};
if(vErrors === null){
vErrors = [err206];
}
else {
vErrors.push(err206);
}
errors++;
}
for(const key33 in data151){
if(!(((((key33 === "src") || (key33 === "dest")) || (key33 === "expand")) || (key33 === "optional")) || (key33 === "allow_durable"))){
const err207 = {instancePath:instancePath+"/overlays/" + i18+"/host_files/" + i22,schemaPath:"#/properties/host_files/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key33},message:"must NOT have additional properties",schema:false,parentSchema:schema38.items,data:data151};
if(vErrors === null){
vErrors = [err207];
}
else {
vErrors.push(err207);
}
errors++;
}
}
if(data151.src !== undefined){
let data152 = data151.src;
if(typeof data152 !== "string"){
const err208 = {instancePath:instancePath+"/overlays/" + i18+"/host_files/" + i22+"/src",schemaPath:"#/properties/host_files/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema38.items.properties.src.type,parentSchema:schema38.items.properties.src,data:data152};
if(vErrors === null){
vErrors = [err208];
}
else {
vErrors.push(err208);
}
errors++;
}
}
if(data151.dest !== undefined){
let data153 = data151.dest;
if(typeof data153 !== "string"){
const err209 = {instancePath:instancePath+"/overlays/" + i18+"/host_files/" + i22+"/dest",schemaPath:"#/properties/host_files/items/properties/dest/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema38.items.properties.dest.type,parentSchema:schema38.items.properties.dest,data:data153};
if(vErrors === null){
vErrors = [err209];
}
else {
vErrors.push(err209);
}
errors++;
}
}
if(data151.expand !== undefined){
let data154 = data151.expand;
if(typeof data154 !== "boolean"){
const err210 = {instancePath:instancePath+"/overlays/" + i18+"/host_files/" + i22+"/expand",schemaPath:"#/properties/host_files/items/properties/expand/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema38.items.properties.expand.type,parentSchema:schema38.items.properties.expand,data:data154};
if(vErrors === null){
vErrors = [err210];
}
else {
vErrors.push(err210);
}
errors++;
}
}
if(data151.optional !== undefined){
let data155 = data151.optional;
if(typeof data155 !== "boolean"){
const err211 = {instancePath:instancePath+"/overlays/" + i18+"/host_files/" + i22+"/optional",schemaPath:"#/properties/host_files/items/properties/optional/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema38.items.properties.optional.type,parentSchema:schema38.items.properties.optional,data:data155};
if(vErrors === null){
vErrors = [err211];
}
else {
vErrors.push(err211);
}
errors++;
}
}
if(data151.allow_durable !== undefined){
let data156 = data151.allow_durable;
if(typeof data156 !== "boolean"){
const err212 = {instancePath:instancePath+"/overlays/" + i18+"/host_files/" + i22+"/allow_durable",schemaPath:"#/properties/host_files/items/properties/allow_durable/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema38.items.properties.allow_durable.type,parentSchema:schema38.items.properties.allow_durable,data:data156};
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
const err213 = {instancePath:instancePath+"/overlays/" + i18+"/host_files/" + i22,schemaPath:"#/properties/host_files/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema38.items.type,parentSchema:schema38.items,data:data151};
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
const err214 = {instancePath:instancePath+"/overlays/" + i18+"/host_files",schemaPath:"#/properties/host_files/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema38.type,parentSchema:schema38,data:data150};
if(vErrors === null){
vErrors = [err214];
}
else {
vErrors.push(err214);
}
errors++;
}
}
if(data136.env !== undefined){
let data157 = data136.env;
if(data157 && typeof data157 == "object" && !Array.isArray(data157)){
for(const key34 in data157){
if(!((key34 === "runner") || (key34 === "sandbox"))){
const err215 = {instancePath:instancePath+"/overlays/" + i18+"/env",schemaPath:"#/properties/env/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key34},message:"must NOT have additional properties",schema:false,parentSchema:schema39,data:data157};
if(vErrors === null){
vErrors = [err215];
}
else {
vErrors.push(err215);
}
errors++;
}
}
if(data157.runner !== undefined){
let data158 = data157.runner;
if(data158 && typeof data158 == "object" && !Array.isArray(data158)){
for(const key35 in data158){
let data159 = data158[key35];
if(typeof data159 !== "string"){
const err216 = {instancePath:instancePath+"/overlays/" + i18+"/env/runner/" + key35.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/properties/runner/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema39.properties.runner.additionalProperties.type,parentSchema:schema39.properties.runner.additionalProperties,data:data159};
if(vErrors === null){
vErrors = [err216];
}
else {
vErrors.push(err216);
}
errors++;
}
}
}
else {
const err217 = {instancePath:instancePath+"/overlays/" + i18+"/env/runner",schemaPath:"#/properties/env/properties/runner/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema39.properties.runner.type,parentSchema:schema39.properties.runner,data:data158};
if(vErrors === null){
vErrors = [err217];
}
else {
vErrors.push(err217);
}
errors++;
}
}
if(data157.sandbox !== undefined){
let data160 = data157.sandbox;
if(data160 && typeof data160 == "object" && !Array.isArray(data160)){
for(const key36 in data160){
let data161 = data160[key36];
if(typeof data161 !== "string"){
const err218 = {instancePath:instancePath+"/overlays/" + i18+"/env/sandbox/" + key36.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/properties/sandbox/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema39.properties.sandbox.additionalProperties.type,parentSchema:schema39.properties.sandbox.additionalProperties,data:data161};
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
const err219 = {instancePath:instancePath+"/overlays/" + i18+"/env/sandbox",schemaPath:"#/properties/env/properties/sandbox/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema39.properties.sandbox.type,parentSchema:schema39.properties.sandbox,data:data160};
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
const err220 = {instancePath:instancePath+"/overlays/" + i18+"/env",schemaPath:"#/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema39.type,parentSchema:schema39,data:data157};
if(vErrors === null){
vErrors = [err220];
}
else {
vErrors.push(err220);
}
errors++;
}
}
if(data136.runner_env !== undefined){
let data162 = data136.runner_env;
if(data162 && typeof data162 == "object" && !Array.isArray(data162)){
for(const key37 in data162){
let data163 = data162[key37];
if(typeof data163 !== "string"){
const err221 = {instancePath:instancePath+"/overlays/" + i18+"/runner_env/" + key37.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/runner_env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema40.additionalProperties.type,parentSchema:schema40.additionalProperties,data:data163};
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
const err222 = {instancePath:instancePath+"/overlays/" + i18+"/runner_env",schemaPath:"#/properties/runner_env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema40.type,parentSchema:schema40,data:data162};
if(vErrors === null){
vErrors = [err222];
}
else {
vErrors.push(err222);
}
errors++;
}
}
if(data136.validation_loop !== undefined){
let data164 = data136.validation_loop;
if(data164 && typeof data164 == "object" && !Array.isArray(data164)){
for(const key38 in data164){
if(!(((((key38 === "schema") || (key38 === "script")) || (key38 === "max_iterations")) || (key38 === "feedback_mode")) || (key38 === "preflight_check"))){
const err223 = {instancePath:instancePath+"/overlays/" + i18+"/validation_loop",schemaPath:"#/properties/validation_loop/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key38},message:"must NOT have additional properties",schema:false,parentSchema:schema41,data:data164};
if(vErrors === null){
vErrors = [err223];
}
else {
vErrors.push(err223);
}
errors++;
}
}
if(data164.schema !== undefined){
let data165 = data164.schema;
if(typeof data165 !== "string"){
const err224 = {instancePath:instancePath+"/overlays/" + i18+"/validation_loop/schema",schemaPath:"#/properties/validation_loop/properties/schema/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema41.properties.schema.type,parentSchema:schema41.properties.schema,data:data165};
if(vErrors === null){
vErrors = [err224];
}
else {
vErrors.push(err224);
}
errors++;
}
}
if(data164.script !== undefined){
let data166 = data164.script;
if(typeof data166 !== "string"){
const err225 = {instancePath:instancePath+"/overlays/" + i18+"/validation_loop/script",schemaPath:"#/properties/validation_loop/properties/script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema41.properties.script.type,parentSchema:schema41.properties.script,data:data166};
if(vErrors === null){
vErrors = [err225];
}
else {
vErrors.push(err225);
}
errors++;
}
}
if(data164.max_iterations !== undefined){
let data167 = data164.max_iterations;
if(!(((typeof data167 == "number") && (!(data167 % 1) && !isNaN(data167))) && (isFinite(data167)))){
const err226 = {instancePath:instancePath+"/overlays/" + i18+"/validation_loop/max_iterations",schemaPath:"#/properties/validation_loop/properties/max_iterations/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema41.properties.max_iterations.type,parentSchema:schema41.properties.max_iterations,data:data167};
if(vErrors === null){
vErrors = [err226];
}
else {
vErrors.push(err226);
}
errors++;
}
if((typeof data167 == "number") && (isFinite(data167))){
if(data167 < 0 || isNaN(data167)){
const err227 = {instancePath:instancePath+"/overlays/" + i18+"/validation_loop/max_iterations",schemaPath:"#/properties/validation_loop/properties/max_iterations/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema41.properties.max_iterations,data:data167};
if(vErrors === null){
vErrors = [err227];
}
else {
vErrors.push(err227);
}
errors++;
}
}
}
if(data164.feedback_mode !== undefined){
let data168 = data164.feedback_mode;
if(typeof data168 !== "string"){
const err228 = {instancePath:instancePath+"/overlays/" + i18+"/validation_loop/feedback_mode",schemaPath:"#/properties/validation_loop/properties/feedback_mode/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema41.properties.feedback_mode.type,parentSchema:schema41.properties.feedback_mode,data:data168};
if(vErrors === null){
vErrors = [err228];
}
else {
vErrors.push(err228);
}
errors++;
}
if(!((data168 === "none") || (data168 === "append"))){
const err229 = {instancePath:instancePath+"/overlays/" + i18+"/validation_loop/feedback_mode",schemaPath:"#/properties/validation_loop/properties/feedback_mode/enum",keyword:"enum",params:{allowedValues: schema41.properties.feedback_mode.enum},message:"must be equal to one of the allowed values",schema:schema41.properties.feedback_mode.enum,parentSchema:schema41.properties.feedback_mode,data:data168};
if(vErrors === null){
vErrors = [err229];
}
else {
vErrors.push(err229);
}
errors++;
}
}
if(data164.preflight_check !== undefined){
let data169 = data164.preflight_check;
if(typeof data169 !== "string"){
const err230 = {instancePath:instancePath+"/overlays/" + i18+"/validation_loop/preflight_check",schemaPath:"#/properties/validation_loop/properties/preflight_check/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema41.properties.preflight_check.type,parentSchema:schema41.properties.preflight_check,data:data169};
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
const err231 = {instancePath:instancePath+"/overlays/" + i18+"/validation_loop",schemaPath:"#/properties/validation_loop/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema41.type,parentSchema:schema41,data:data164};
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
const err232 = {instancePath:instancePath+"/overlays/" + i18,schemaPath:"#/properties/overlays/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.overlays.items.type,parentSchema:schema31.properties.overlays.items,data:data136};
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
const err233 = {instancePath:instancePath+"/overlays",schemaPath:"#/properties/overlays/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.overlays.type,parentSchema:schema31.properties.overlays,data:data135};
if(vErrors === null){
vErrors = [err233];
}
else {
vErrors.push(err233);
}
errors++;
}
}
if(data.forge !== undefined){
let data170 = data.forge;
if(data170 && typeof data170 == "object" && !Array.isArray(data170)){
for(const key39 in data170){
let data171 = data170[key39];
if(data171 && typeof data171 == "object" && !Array.isArray(data171)){
for(const key40 in data171){
if(!(func1.call(schema31.properties.forge.additionalProperties.properties, key40))){
const err234 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/forge/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key40},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.forge.additionalProperties,data:data171};
if(vErrors === null){
vErrors = [err234];
}
else {
vErrors.push(err234);
}
errors++;
}
}
if(data171.policy !== undefined){
let data172 = data171.policy;
if(typeof data172 !== "string"){
const err235 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/policy",schemaPath:"#/properties/policy/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data172};
if(vErrors === null){
vErrors = [err235];
}
else {
vErrors.push(err235);
}
errors++;
}
}
if(data171.pre_script !== undefined){
let data173 = data171.pre_script;
if(typeof data173 !== "string"){
const err236 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/pre_script",schemaPath:"#/properties/pre_script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.type,parentSchema:schema33,data:data173};
if(vErrors === null){
vErrors = [err236];
}
else {
vErrors.push(err236);
}
errors++;
}
}
if(data171.post_script !== undefined){
let data174 = data171.post_script;
if(typeof data174 !== "string"){
const err237 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/post_script",schemaPath:"#/properties/post_script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema34.type,parentSchema:schema34,data:data174};
if(vErrors === null){
vErrors = [err237];
}
else {
vErrors.push(err237);
}
errors++;
}
}
if(data171.skills !== undefined){
let data175 = data171.skills;
if(Array.isArray(data175)){
const len23 = data175.length;
for(let i23=0; i23<len23; i23++){
let data176 = data175[i23];
if((typeof data176 !== "string") && (!(data176 && typeof data176 == "object" && !Array.isArray(data176)))){
const err238 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/skills/" + i23,schemaPath:"#/properties/skills/items/type",keyword:"type",params:{type: schema35.items.type},message:"must be string,object",schema:schema35.items.type,parentSchema:schema35.items,data:data176};
if(vErrors === null){
vErrors = [err238];
}
else {
vErrors.push(err238);
}
errors++;
}
if(data176 && typeof data176 == "object" && !Array.isArray(data176)){
for(const key41 in data176){
let data177 = data176[key41];
if(data177 && typeof data177 == "object" && !Array.isArray(data177)){
for(const key42 in data177){
let data178 = data177[key42];
if((typeof data178 !== "string") && (data178 !== null)){
const err239 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/skills/" + i23+"/" + key41.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + key42.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/skills/items/additionalProperties/additionalProperties/type",keyword:"type",params:{type: schema35.items.additionalProperties.additionalProperties.type},message:"must be string,null",schema:schema35.items.additionalProperties.additionalProperties.type,parentSchema:schema35.items.additionalProperties.additionalProperties,data:data178};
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
const err240 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/skills/" + i23+"/" + key41.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/skills/items/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema35.items.additionalProperties.type,parentSchema:schema35.items.additionalProperties,data:data177};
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
}
}
else {
const err241 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/skills",schemaPath:"#/properties/skills/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema35.type,parentSchema:schema35,data:data175};
if(vErrors === null){
vErrors = [err241];
}
else {
vErrors.push(err241);
}
errors++;
}
}
if(data171.providers !== undefined){
let data179 = data171.providers;
if(Array.isArray(data179)){
const len24 = data179.length;
for(let i24=0; i24<len24; i24++){
let data180 = data179[i24];
if(typeof data180 !== "string"){
const err242 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/providers/" + i24,schemaPath:"#/properties/providers/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema36.items.type,parentSchema:schema36.items,data:data180};
if(vErrors === null){
vErrors = [err242];
}
else {
vErrors.push(err242);
}
errors++;
}
}
}
else {
const err243 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/providers",schemaPath:"#/properties/providers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema36.type,parentSchema:schema36,data:data179};
if(vErrors === null){
vErrors = [err243];
}
else {
vErrors.push(err243);
}
errors++;
}
}
if(data171.openshell !== undefined){
let data181 = data171.openshell;
if(data181 && typeof data181 == "object" && !Array.isArray(data181)){
for(const key43 in data181){
if(!(key43 === "profiles")){
const err244 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/openshell",schemaPath:"#/properties/openshell/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key43},message:"must NOT have additional properties",schema:false,parentSchema:schema37,data:data181};
if(vErrors === null){
vErrors = [err244];
}
else {
vErrors.push(err244);
}
errors++;
}
}
if(data181.profiles !== undefined){
let data182 = data181.profiles;
if(Array.isArray(data182)){
const len25 = data182.length;
for(let i25=0; i25<len25; i25++){
let data183 = data182[i25];
if(typeof data183 !== "string"){
const err245 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/openshell/profiles/" + i25,schemaPath:"#/properties/openshell/properties/profiles/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema37.properties.profiles.items.type,parentSchema:schema37.properties.profiles.items,data:data183};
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
else {
const err246 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/openshell/profiles",schemaPath:"#/properties/openshell/properties/profiles/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema37.properties.profiles.type,parentSchema:schema37.properties.profiles,data:data182};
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
const err247 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/openshell",schemaPath:"#/properties/openshell/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema37.type,parentSchema:schema37,data:data181};
if(vErrors === null){
vErrors = [err247];
}
else {
vErrors.push(err247);
}
errors++;
}
}
if(data171.host_files !== undefined){
let data184 = data171.host_files;
if(Array.isArray(data184)){
const len26 = data184.length;
for(let i26=0; i26<len26; i26++){
let data185 = data184[i26];
if(data185 && typeof data185 == "object" && !Array.isArray(data185)){
if(data185.src === undefined){
const err248 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files/" + i26,schemaPath:"#/properties/host_files/items/required",keyword:"required",params:{missingProperty: "src"},message:"must have required property '"+"src"+"'",schema:schema38.items.required,parentSchema:schema38.items,data:data185};
if(vErrors === null){
vErrors = [err248];
}
else {
vErrors.push(err248);
}
errors++;
}
if(data185.dest === undefined){
const err249 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files/" + i26,schemaPath:"#/properties/host_files/items/required",keyword:"required",params:{missingProperty: "dest"},message:"must have required property '"+"dest"+"'",schema:schema38.items.required,parentSchema:schema38.items,data:data185};
if(vErrors === null){
vErrors = [err249];
}
else {
vErrors.push(err249);
}
errors++;
}
for(const key44 in data185){
if(!(((((key44 === "src") || (key44 === "dest")) || (key44 === "expand")) || (key44 === "optional")) || (key44 === "allow_durable"))){
const err250 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files/" + i26,schemaPath:"#/properties/host_files/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key44},message:"must NOT have additional properties",schema:false,parentSchema:schema38.items,data:data185};
if(vErrors === null){
vErrors = [err250];
}
else {
vErrors.push(err250);
}
errors++;
}
}
if(data185.src !== undefined){
let data186 = data185.src;
if(typeof data186 !== "string"){
const err251 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files/" + i26+"/src",schemaPath:"#/properties/host_files/items/properties/src/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema38.items.properties.src.type,parentSchema:schema38.items.properties.src,data:data186};
if(vErrors === null){
vErrors = [err251];
}
else {
vErrors.push(err251);
}
errors++;
}
}
if(data185.dest !== undefined){
let data187 = data185.dest;
if(typeof data187 !== "string"){
const err252 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files/" + i26+"/dest",schemaPath:"#/properties/host_files/items/properties/dest/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema38.items.properties.dest.type,parentSchema:schema38.items.properties.dest,data:data187};
if(vErrors === null){
vErrors = [err252];
}
else {
vErrors.push(err252);
}
errors++;
}
}
if(data185.expand !== undefined){
let data188 = data185.expand;
if(typeof data188 !== "boolean"){
const err253 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files/" + i26+"/expand",schemaPath:"#/properties/host_files/items/properties/expand/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema38.items.properties.expand.type,parentSchema:schema38.items.properties.expand,data:data188};
if(vErrors === null){
vErrors = [err253];
}
else {
vErrors.push(err253);
}
errors++;
}
}
if(data185.optional !== undefined){
let data189 = data185.optional;
if(typeof data189 !== "boolean"){
const err254 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files/" + i26+"/optional",schemaPath:"#/properties/host_files/items/properties/optional/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema38.items.properties.optional.type,parentSchema:schema38.items.properties.optional,data:data189};
if(vErrors === null){
vErrors = [err254];
}
else {
vErrors.push(err254);
}
errors++;
}
}
if(data185.allow_durable !== undefined){
let data190 = data185.allow_durable;
if(typeof data190 !== "boolean"){
const err255 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files/" + i26+"/allow_durable",schemaPath:"#/properties/host_files/items/properties/allow_durable/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema38.items.properties.allow_durable.type,parentSchema:schema38.items.properties.allow_durable,data:data190};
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
const err256 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files/" + i26,schemaPath:"#/properties/host_files/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema38.items.type,parentSchema:schema38.items,data:data185};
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
const err257 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/host_files",schemaPath:"#/properties/host_files/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema38.type,parentSchema:schema38,data:data184};
if(vErrors === null){
vErrors = [err257];
}
else {
vErrors.push(err257);
}
errors++;
}
}
if(data171.env !== undefined){
let data191 = data171.env;
if(data191 && typeof data191 == "object" && !Array.isArray(data191)){
for(const key45 in data191){
if(!((key45 === "runner") || (key45 === "sandbox"))){
const err258 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/env",schemaPath:"#/properties/env/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key45},message:"must NOT have additional properties",schema:false,parentSchema:schema39,data:data191};
if(vErrors === null){
vErrors = [err258];
}
else {
vErrors.push(err258);
}
errors++;
}
}
if(data191.runner !== undefined){
let data192 = data191.runner;
if(data192 && typeof data192 == "object" && !Array.isArray(data192)){
for(const key46 in data192){
let data193 = data192[key46];
if(typeof data193 !== "string"){
const err259 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/runner/" + key46.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/properties/runner/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema39.properties.runner.additionalProperties.type,parentSchema:schema39.properties.runner.additionalProperties,data:data193};
if(vErrors === null){
vErrors = [err259];
}
else {
vErrors.push(err259);
}
errors++;
}
}
}
else {
const err260 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/runner",schemaPath:"#/properties/env/properties/runner/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema39.properties.runner.type,parentSchema:schema39.properties.runner,data:data192};
if(vErrors === null){
vErrors = [err260];
}
else {
vErrors.push(err260);
}
errors++;
}
}
if(data191.sandbox !== undefined){
let data194 = data191.sandbox;
if(data194 && typeof data194 == "object" && !Array.isArray(data194)){
for(const key47 in data194){
let data195 = data194[key47];
if(typeof data195 !== "string"){
const err261 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/sandbox/" + key47.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/properties/sandbox/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema39.properties.sandbox.additionalProperties.type,parentSchema:schema39.properties.sandbox.additionalProperties,data:data195};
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
else {
const err262 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/env/sandbox",schemaPath:"#/properties/env/properties/sandbox/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema39.properties.sandbox.type,parentSchema:schema39.properties.sandbox,data:data194};
if(vErrors === null){
vErrors = [err262];
}
else {
vErrors.push(err262);
}
errors++;
}
}
}
else {
const err263 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/env",schemaPath:"#/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema39.type,parentSchema:schema39,data:data191};
if(vErrors === null){
vErrors = [err263];
}
else {
vErrors.push(err263);
}
errors++;
}
}
if(data171.runner_env !== undefined){
let data196 = data171.runner_env;
if(data196 && typeof data196 == "object" && !Array.isArray(data196)){
for(const key48 in data196){
let data197 = data196[key48];
if(typeof data197 !== "string"){
const err264 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/runner_env/" + key48.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/runner_env/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema40.additionalProperties.type,parentSchema:schema40.additionalProperties,data:data197};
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
const err265 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/runner_env",schemaPath:"#/properties/runner_env/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema40.type,parentSchema:schema40,data:data196};
if(vErrors === null){
vErrors = [err265];
}
else {
vErrors.push(err265);
}
errors++;
}
}
if(data171.validation_loop !== undefined){
let data198 = data171.validation_loop;
if(data198 && typeof data198 == "object" && !Array.isArray(data198)){
for(const key49 in data198){
if(!(((((key49 === "schema") || (key49 === "script")) || (key49 === "max_iterations")) || (key49 === "feedback_mode")) || (key49 === "preflight_check"))){
const err266 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/validation_loop",schemaPath:"#/properties/validation_loop/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key49},message:"must NOT have additional properties",schema:false,parentSchema:schema41,data:data198};
if(vErrors === null){
vErrors = [err266];
}
else {
vErrors.push(err266);
}
errors++;
}
}
if(data198.schema !== undefined){
let data199 = data198.schema;
if(typeof data199 !== "string"){
const err267 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/validation_loop/schema",schemaPath:"#/properties/validation_loop/properties/schema/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema41.properties.schema.type,parentSchema:schema41.properties.schema,data:data199};
if(vErrors === null){
vErrors = [err267];
}
else {
vErrors.push(err267);
}
errors++;
}
}
if(data198.script !== undefined){
let data200 = data198.script;
if(typeof data200 !== "string"){
const err268 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/validation_loop/script",schemaPath:"#/properties/validation_loop/properties/script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema41.properties.script.type,parentSchema:schema41.properties.script,data:data200};
if(vErrors === null){
vErrors = [err268];
}
else {
vErrors.push(err268);
}
errors++;
}
}
if(data198.max_iterations !== undefined){
let data201 = data198.max_iterations;
if(!(((typeof data201 == "number") && (!(data201 % 1) && !isNaN(data201))) && (isFinite(data201)))){
const err269 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/validation_loop/max_iterations",schemaPath:"#/properties/validation_loop/properties/max_iterations/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema41.properties.max_iterations.type,parentSchema:schema41.properties.max_iterations,data:data201};
if(vErrors === null){
vErrors = [err269];
}
else {
vErrors.push(err269);
}
errors++;
}
if((typeof data201 == "number") && (isFinite(data201))){
if(data201 < 0 || isNaN(data201)){
const err270 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/validation_loop/max_iterations",schemaPath:"#/properties/validation_loop/properties/max_iterations/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema41.properties.max_iterations,data:data201};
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
if(data198.feedback_mode !== undefined){
let data202 = data198.feedback_mode;
if(typeof data202 !== "string"){
const err271 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/validation_loop/feedback_mode",schemaPath:"#/properties/validation_loop/properties/feedback_mode/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema41.properties.feedback_mode.type,parentSchema:schema41.properties.feedback_mode,data:data202};
if(vErrors === null){
vErrors = [err271];
}
else {
vErrors.push(err271);
}
errors++;
}
if(!((data202 === "none") || (data202 === "append"))){
const err272 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/validation_loop/feedback_mode",schemaPath:"#/properties/validation_loop/properties/feedback_mode/enum",keyword:"enum",params:{allowedValues: schema41.properties.feedback_mode.enum},message:"must be equal to one of the allowed values",schema:schema41.properties.feedback_mode.enum,parentSchema:schema41.properties.feedback_mode,data:data202};
if(vErrors === null){
vErrors = [err272];
}
else {
vErrors.push(err272);
}
errors++;
}
}
if(data198.preflight_check !== undefined){
let data203 = data198.preflight_check;
if(typeof data203 !== "string"){
const err273 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/validation_loop/preflight_check",schemaPath:"#/properties/validation_loop/properties/preflight_check/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema41.properties.preflight_check.type,parentSchema:schema41.properties.preflight_check,data:data203};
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
const err274 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1")+"/validation_loop",schemaPath:"#/properties/validation_loop/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema41.type,parentSchema:schema41,data:data198};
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
const err275 = {instancePath:instancePath+"/forge/" + key39.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/forge/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.forge.additionalProperties.type,parentSchema:schema31.properties.forge.additionalProperties,data:data171};
if(vErrors === null){
vErrors = [err275];
}
else {
vErrors.push(err275);
}
errors++;
}
}
}
else {
const err276 = {instancePath:instancePath+"/forge",schemaPath:"#/properties/forge/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.forge.type,parentSchema:schema31.properties.forge,data:data170};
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
const err277 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err277];
}
else {
vErrors.push(err277);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
