// Generated from builtin/schemas/triage-result.schema.json by `npm run generate`.
import ucs2length from 'ajv/dist/runtime/ucs2length.js';
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"TriageResult","type":"object","additionalProperties":false,"required":["action","reasoning","comment"],"properties":{"action":{"enum":["sufficient","insufficient","duplicate","in-progress","prerequisites","split","question","not-planned"]},"reasoning":{"$ref":"#/$defs/text"},"comment":{"type":"string","pattern":"\\S","maxLength":16384},"clarity_scores":{"type":"object","additionalProperties":false,"required":["symptom","cause","reproduction","impact","overall"],"properties":{"symptom":{"$ref":"#/$defs/score"},"cause":{"$ref":"#/$defs/score"},"reproduction":{"$ref":"#/$defs/score"},"impact":{"$ref":"#/$defs/score"},"overall":{"$ref":"#/$defs/score"}}},"triage_summary":{"title":"TriageSummary","type":"object","additionalProperties":false,"required":["title","severity","category","problem","root_cause_hypothesis","reproduction_steps","impact","recommended_fix","proposed_test_case"],"properties":{"title":{"$ref":"#/$defs/title"},"severity":{"enum":["critical","high","medium","low"]},"category":{"enum":["bug","performance","security","documentation","feature","other"]},"problem":{"$ref":"#/$defs/text"},"root_cause_hypothesis":{"$ref":"#/$defs/text"},"reproduction_steps":{"type":"array","minItems":1,"maxItems":50,"items":{"$ref":"#/$defs/text"}},"impact":{"$ref":"#/$defs/text"},"recommended_fix":{"$ref":"#/$defs/text"},"proposed_test_case":{"$ref":"#/$defs/text"},"environment":{"type":"string","maxLength":16384},"requires_workflow_changes":{"type":"boolean"}}},"spec":{"type":"object","additionalProperties":false,"required":["requirements","changes_spec"],"properties":{"requirements":{"type":"array","maxItems":50,"items":{"type":"string","pattern":"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"}},"changes_spec":{"type":"boolean"},"size":{"enum":["S","M","L"]}}},"duplicate_of":{"type":"integer","minimum":1,"maximum":2147483647},"pull_requests":{"type":"array","minItems":1,"maxItems":20,"items":{"type":"object","additionalProperties":false,"required":["url"],"properties":{"url":{"type":"string","pattern":"^https?://[^\\s<>]+/pull/[0-9]+$","maxLength":512}}}},"prerequisites":{"type":"object","additionalProperties":false,"required":["existing","create"],"properties":{"existing":{"type":"array","maxItems":20,"items":{"type":"object","additionalProperties":false,"required":["url"],"properties":{"url":{"type":"string","pattern":"^https?://[^\\s<>]+$","maxLength":512}}}},"create":{"type":"array","maxItems":5,"items":{"type":"object","additionalProperties":false,"required":["repo","title","body"],"properties":{"repo":{"$ref":"#/$defs/repo"},"title":{"$ref":"#/$defs/title"},"body":{"$ref":"#/$defs/text"}}}}},"if":{"properties":{"existing":{"maxItems":0}}},"then":{"properties":{"create":{"minItems":1}}}},"sub_issues":{"type":"array","minItems":2,"maxItems":10,"items":{"type":"object","additionalProperties":false,"required":["title","body"],"properties":{"title":{"$ref":"#/$defs/title"},"body":{"$ref":"#/$defs/text"},"repo":{"$ref":"#/$defs/repo"}}}},"label_actions":{"$ref":"#/$defs/label_actions"}},"dependentSchemas":{"action":{"allOf":[{"if":{"required":["action"],"properties":{"action":{"const":"sufficient"}}},"then":{"required":["clarity_scores","triage_summary"]}},{"if":{"required":["action"],"properties":{"action":{"const":"insufficient"}}},"then":{"required":["clarity_scores"]}},{"if":{"required":["action"],"properties":{"action":{"const":"duplicate"}}},"then":{"required":["duplicate_of"]}},{"if":{"required":["action"],"properties":{"action":{"const":"in-progress"}}},"then":{"required":["pull_requests"]}},{"if":{"required":["action"],"properties":{"action":{"const":"prerequisites"}}},"then":{"required":["prerequisites"]}},{"if":{"required":["action"],"properties":{"action":{"const":"split"}}},"then":{"required":["sub_issues"]}}]}},"$defs":{"text":{"type":"string","pattern":"\\S","maxLength":16384},"title":{"type":"string","pattern":"\\S","maxLength":256},"repo":{"type":"string","pattern":"^[A-Za-z0-9][A-Za-z0-9_-]*/(?!\\.+$)[A-Za-z0-9._-]+$","examples":["acme/widgets"],"maxLength":140},"score":{"type":"number","minimum":0,"maximum":1},"label_actions":{"type":"object","additionalProperties":false,"required":["reason","actions"],"properties":{"reason":{"type":"string","minLength":1},"actions":{"type":"array","minItems":1,"maxItems":20,"items":{"type":"object","additionalProperties":false,"required":["action","label"],"properties":{"action":{"enum":["add","remove"]},"label":{"type":"string","pattern":"^[a-zA-Z0-9._/: +-]+$"}}}}}}}};
const schema32 = {"type":"string","pattern":"\\S","maxLength":16384};
const schema33 = {"type":"number","minimum":0,"maximum":1};
const schema38 = {"type":"string","pattern":"\\S","maxLength":256};
const schema45 = {"type":"string","pattern":"^[A-Za-z0-9][A-Za-z0-9_-]*/(?!\\.+$)[A-Za-z0-9._-]+$","examples":["acme/widgets"],"maxLength":140};
const schema51 = {"type":"object","additionalProperties":false,"required":["reason","actions"],"properties":{"reason":{"type":"string","minLength":1},"actions":{"type":"array","minItems":1,"maxItems":20,"items":{"type":"object","additionalProperties":false,"required":["action","label"],"properties":{"action":{"enum":["add","remove"]},"label":{"type":"string","pattern":"^[a-zA-Z0-9._/: +-]+$"}}}}}};
const func1 = Object.prototype.hasOwnProperty;
const func2 = (ucs2length.default ?? ucs2length);
const pattern4 = new RegExp("\\S", "u");
const pattern13 = new RegExp("^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$", "u");
const pattern14 = new RegExp("^https?://[^\\s<>]+/pull/[0-9]+$", "u");
const pattern15 = new RegExp("^https?://[^\\s<>]+$", "u");
const pattern16 = new RegExp("^[A-Za-z0-9][A-Za-z0-9_-]*/(?!\\.+$)[A-Za-z0-9._-]+$", "u");
const pattern22 = new RegExp("^[a-zA-Z0-9._/: +-]+$", "u");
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
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.action === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "action"},message:"must have required property '"+"action"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.reasoning === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "reasoning"},message:"must have required property '"+"reasoning"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.comment === undefined){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "comment"},message:"must have required property '"+"comment"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
for(const key0 in data){
if(!(func1.call(schema31.properties, key0))){
const err3 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.action !== undefined){
let data0 = data.action;
if(!((((((((data0 === "sufficient") || (data0 === "insufficient")) || (data0 === "duplicate")) || (data0 === "in-progress")) || (data0 === "prerequisites")) || (data0 === "split")) || (data0 === "question")) || (data0 === "not-planned"))){
const err4 = {instancePath:instancePath+"/action",schemaPath:"#/properties/action/enum",keyword:"enum",params:{allowedValues: schema31.properties.action.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.action.enum,parentSchema:schema31.properties.action,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.reasoning !== undefined){
let data1 = data.reasoning;
if(typeof data1 === "string"){
if(func2(data1) > 16384){
const err5 = {instancePath:instancePath+"/reasoning",schemaPath:"#/$defs/text/maxLength",keyword:"maxLength",params:{limit: 16384},message:"must NOT have more than 16384 characters",schema:16384,parentSchema:schema32,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(!pattern4.test(data1)){
const err6 = {instancePath:instancePath+"/reasoning",schemaPath:"#/$defs/text/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\"",schema:"\\S",parentSchema:schema32,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/reasoning",schemaPath:"#/$defs/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data1};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.comment !== undefined){
let data2 = data.comment;
if(typeof data2 === "string"){
if(func2(data2) > 16384){
const err8 = {instancePath:instancePath+"/comment",schemaPath:"#/properties/comment/maxLength",keyword:"maxLength",params:{limit: 16384},message:"must NOT have more than 16384 characters",schema:16384,parentSchema:schema31.properties.comment,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(!pattern4.test(data2)){
const err9 = {instancePath:instancePath+"/comment",schemaPath:"#/properties/comment/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\"",schema:"\\S",parentSchema:schema31.properties.comment,data:data2};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
else {
const err10 = {instancePath:instancePath+"/comment",schemaPath:"#/properties/comment/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.comment.type,parentSchema:schema31.properties.comment,data:data2};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.clarity_scores !== undefined){
let data3 = data.clarity_scores;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.symptom === undefined){
const err11 = {instancePath:instancePath+"/clarity_scores",schemaPath:"#/properties/clarity_scores/required",keyword:"required",params:{missingProperty: "symptom"},message:"must have required property '"+"symptom"+"'",schema:schema31.properties.clarity_scores.required,parentSchema:schema31.properties.clarity_scores,data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data3.cause === undefined){
const err12 = {instancePath:instancePath+"/clarity_scores",schemaPath:"#/properties/clarity_scores/required",keyword:"required",params:{missingProperty: "cause"},message:"must have required property '"+"cause"+"'",schema:schema31.properties.clarity_scores.required,parentSchema:schema31.properties.clarity_scores,data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data3.reproduction === undefined){
const err13 = {instancePath:instancePath+"/clarity_scores",schemaPath:"#/properties/clarity_scores/required",keyword:"required",params:{missingProperty: "reproduction"},message:"must have required property '"+"reproduction"+"'",schema:schema31.properties.clarity_scores.required,parentSchema:schema31.properties.clarity_scores,data:data3};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if(data3.impact === undefined){
const err14 = {instancePath:instancePath+"/clarity_scores",schemaPath:"#/properties/clarity_scores/required",keyword:"required",params:{missingProperty: "impact"},message:"must have required property '"+"impact"+"'",schema:schema31.properties.clarity_scores.required,parentSchema:schema31.properties.clarity_scores,data:data3};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(data3.overall === undefined){
const err15 = {instancePath:instancePath+"/clarity_scores",schemaPath:"#/properties/clarity_scores/required",keyword:"required",params:{missingProperty: "overall"},message:"must have required property '"+"overall"+"'",schema:schema31.properties.clarity_scores.required,parentSchema:schema31.properties.clarity_scores,data:data3};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
for(const key1 in data3){
if(!(((((key1 === "symptom") || (key1 === "cause")) || (key1 === "reproduction")) || (key1 === "impact")) || (key1 === "overall"))){
const err16 = {instancePath:instancePath+"/clarity_scores",schemaPath:"#/properties/clarity_scores/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.clarity_scores,data:data3};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data3.symptom !== undefined){
let data4 = data3.symptom;
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 1 || isNaN(data4)){
const err17 = {instancePath:instancePath+"/clarity_scores/symptom",schemaPath:"#/$defs/score/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema33,data:data4};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data4 < 0 || isNaN(data4)){
const err18 = {instancePath:instancePath+"/clarity_scores/symptom",schemaPath:"#/$defs/score/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema33,data:data4};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
else {
const err19 = {instancePath:instancePath+"/clarity_scores/symptom",schemaPath:"#/$defs/score/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema33.type,parentSchema:schema33,data:data4};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data3.cause !== undefined){
let data5 = data3.cause;
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 1 || isNaN(data5)){
const err20 = {instancePath:instancePath+"/clarity_scores/cause",schemaPath:"#/$defs/score/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema33,data:data5};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if(data5 < 0 || isNaN(data5)){
const err21 = {instancePath:instancePath+"/clarity_scores/cause",schemaPath:"#/$defs/score/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema33,data:data5};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
else {
const err22 = {instancePath:instancePath+"/clarity_scores/cause",schemaPath:"#/$defs/score/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema33.type,parentSchema:schema33,data:data5};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data3.reproduction !== undefined){
let data6 = data3.reproduction;
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 1 || isNaN(data6)){
const err23 = {instancePath:instancePath+"/clarity_scores/reproduction",schemaPath:"#/$defs/score/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema33,data:data6};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
if(data6 < 0 || isNaN(data6)){
const err24 = {instancePath:instancePath+"/clarity_scores/reproduction",schemaPath:"#/$defs/score/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema33,data:data6};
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
const err25 = {instancePath:instancePath+"/clarity_scores/reproduction",schemaPath:"#/$defs/score/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema33.type,parentSchema:schema33,data:data6};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
if(data3.impact !== undefined){
let data7 = data3.impact;
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 > 1 || isNaN(data7)){
const err26 = {instancePath:instancePath+"/clarity_scores/impact",schemaPath:"#/$defs/score/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema33,data:data7};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
if(data7 < 0 || isNaN(data7)){
const err27 = {instancePath:instancePath+"/clarity_scores/impact",schemaPath:"#/$defs/score/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema33,data:data7};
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
const err28 = {instancePath:instancePath+"/clarity_scores/impact",schemaPath:"#/$defs/score/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema33.type,parentSchema:schema33,data:data7};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
if(data3.overall !== undefined){
let data8 = data3.overall;
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 1 || isNaN(data8)){
const err29 = {instancePath:instancePath+"/clarity_scores/overall",schemaPath:"#/$defs/score/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema33,data:data8};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if(data8 < 0 || isNaN(data8)){
const err30 = {instancePath:instancePath+"/clarity_scores/overall",schemaPath:"#/$defs/score/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema33,data:data8};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
else {
const err31 = {instancePath:instancePath+"/clarity_scores/overall",schemaPath:"#/$defs/score/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema33.type,parentSchema:schema33,data:data8};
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
const err32 = {instancePath:instancePath+"/clarity_scores",schemaPath:"#/properties/clarity_scores/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.clarity_scores.type,parentSchema:schema31.properties.clarity_scores,data:data3};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
if(data.triage_summary !== undefined){
let data9 = data.triage_summary;
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
if(data9.title === undefined){
const err33 = {instancePath:instancePath+"/triage_summary",schemaPath:"#/properties/triage_summary/required",keyword:"required",params:{missingProperty: "title"},message:"must have required property '"+"title"+"'",schema:schema31.properties.triage_summary.required,parentSchema:schema31.properties.triage_summary,data:data9};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
if(data9.severity === undefined){
const err34 = {instancePath:instancePath+"/triage_summary",schemaPath:"#/properties/triage_summary/required",keyword:"required",params:{missingProperty: "severity"},message:"must have required property '"+"severity"+"'",schema:schema31.properties.triage_summary.required,parentSchema:schema31.properties.triage_summary,data:data9};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
if(data9.category === undefined){
const err35 = {instancePath:instancePath+"/triage_summary",schemaPath:"#/properties/triage_summary/required",keyword:"required",params:{missingProperty: "category"},message:"must have required property '"+"category"+"'",schema:schema31.properties.triage_summary.required,parentSchema:schema31.properties.triage_summary,data:data9};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
if(data9.problem === undefined){
const err36 = {instancePath:instancePath+"/triage_summary",schemaPath:"#/properties/triage_summary/required",keyword:"required",params:{missingProperty: "problem"},message:"must have required property '"+"problem"+"'",schema:schema31.properties.triage_summary.required,parentSchema:schema31.properties.triage_summary,data:data9};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
if(data9.root_cause_hypothesis === undefined){
const err37 = {instancePath:instancePath+"/triage_summary",schemaPath:"#/properties/triage_summary/required",keyword:"required",params:{missingProperty: "root_cause_hypothesis"},message:"must have required property '"+"root_cause_hypothesis"+"'",schema:schema31.properties.triage_summary.required,parentSchema:schema31.properties.triage_summary,data:data9};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
if(data9.reproduction_steps === undefined){
const err38 = {instancePath:instancePath+"/triage_summary",schemaPath:"#/properties/triage_summary/required",keyword:"required",params:{missingProperty: "reproduction_steps"},message:"must have required property '"+"reproduction_steps"+"'",schema:schema31.properties.triage_summary.required,parentSchema:schema31.properties.triage_summary,data:data9};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
if(data9.impact === undefined){
const err39 = {instancePath:instancePath+"/triage_summary",schemaPath:"#/properties/triage_summary/required",keyword:"required",params:{missingProperty: "impact"},message:"must have required property '"+"impact"+"'",schema:schema31.properties.triage_summary.required,parentSchema:schema31.properties.triage_summary,data:data9};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
if(data9.recommended_fix === undefined){
const err40 = {instancePath:instancePath+"/triage_summary",schemaPath:"#/properties/triage_summary/required",keyword:"required",params:{missingProperty: "recommended_fix"},message:"must have required property '"+"recommended_fix"+"'",schema:schema31.properties.triage_summary.required,parentSchema:schema31.properties.triage_summary,data:data9};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
if(data9.proposed_test_case === undefined){
const err41 = {instancePath:instancePath+"/triage_summary",schemaPath:"#/properties/triage_summary/required",keyword:"required",params:{missingProperty: "proposed_test_case"},message:"must have required property '"+"proposed_test_case"+"'",schema:schema31.properties.triage_summary.required,parentSchema:schema31.properties.triage_summary,data:data9};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
for(const key2 in data9){
if(!(func1.call(schema31.properties.triage_summary.properties, key2))){
const err42 = {instancePath:instancePath+"/triage_summary",schemaPath:"#/properties/triage_summary/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.triage_summary,data:data9};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
if(data9.title !== undefined){
let data10 = data9.title;
if(typeof data10 === "string"){
if(func2(data10) > 256){
const err43 = {instancePath:instancePath+"/triage_summary/title",schemaPath:"#/$defs/title/maxLength",keyword:"maxLength",params:{limit: 256},message:"must NOT have more than 256 characters",schema:256,parentSchema:schema38,data:data10};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
if(!pattern4.test(data10)){
const err44 = {instancePath:instancePath+"/triage_summary/title",schemaPath:"#/$defs/title/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\"",schema:"\\S",parentSchema:schema38,data:data10};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
}
else {
const err45 = {instancePath:instancePath+"/triage_summary/title",schemaPath:"#/$defs/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema38.type,parentSchema:schema38,data:data10};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
}
if(data9.severity !== undefined){
let data11 = data9.severity;
if(!((((data11 === "critical") || (data11 === "high")) || (data11 === "medium")) || (data11 === "low"))){
const err46 = {instancePath:instancePath+"/triage_summary/severity",schemaPath:"#/properties/triage_summary/properties/severity/enum",keyword:"enum",params:{allowedValues: schema31.properties.triage_summary.properties.severity.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.triage_summary.properties.severity.enum,parentSchema:schema31.properties.triage_summary.properties.severity,data:data11};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
if(data9.category !== undefined){
let data12 = data9.category;
if(!((((((data12 === "bug") || (data12 === "performance")) || (data12 === "security")) || (data12 === "documentation")) || (data12 === "feature")) || (data12 === "other"))){
const err47 = {instancePath:instancePath+"/triage_summary/category",schemaPath:"#/properties/triage_summary/properties/category/enum",keyword:"enum",params:{allowedValues: schema31.properties.triage_summary.properties.category.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.triage_summary.properties.category.enum,parentSchema:schema31.properties.triage_summary.properties.category,data:data12};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
}
if(data9.problem !== undefined){
let data13 = data9.problem;
if(typeof data13 === "string"){
if(func2(data13) > 16384){
const err48 = {instancePath:instancePath+"/triage_summary/problem",schemaPath:"#/$defs/text/maxLength",keyword:"maxLength",params:{limit: 16384},message:"must NOT have more than 16384 characters",schema:16384,parentSchema:schema32,data:data13};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
if(!pattern4.test(data13)){
const err49 = {instancePath:instancePath+"/triage_summary/problem",schemaPath:"#/$defs/text/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\"",schema:"\\S",parentSchema:schema32,data:data13};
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
const err50 = {instancePath:instancePath+"/triage_summary/problem",schemaPath:"#/$defs/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data13};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
}
if(data9.root_cause_hypothesis !== undefined){
let data14 = data9.root_cause_hypothesis;
if(typeof data14 === "string"){
if(func2(data14) > 16384){
const err51 = {instancePath:instancePath+"/triage_summary/root_cause_hypothesis",schemaPath:"#/$defs/text/maxLength",keyword:"maxLength",params:{limit: 16384},message:"must NOT have more than 16384 characters",schema:16384,parentSchema:schema32,data:data14};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
if(!pattern4.test(data14)){
const err52 = {instancePath:instancePath+"/triage_summary/root_cause_hypothesis",schemaPath:"#/$defs/text/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\"",schema:"\\S",parentSchema:schema32,data:data14};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
}
else {
const err53 = {instancePath:instancePath+"/triage_summary/root_cause_hypothesis",schemaPath:"#/$defs/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data14};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
}
if(data9.reproduction_steps !== undefined){
let data15 = data9.reproduction_steps;
if(Array.isArray(data15)){
if(data15.length > 50){
const err54 = {instancePath:instancePath+"/triage_summary/reproduction_steps",schemaPath:"#/properties/triage_summary/properties/reproduction_steps/maxItems",keyword:"maxItems",params:{limit: 50},message:"must NOT have more than 50 items",schema:50,parentSchema:schema31.properties.triage_summary.properties.reproduction_steps,data:data15};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
if(data15.length < 1){
const err55 = {instancePath:instancePath+"/triage_summary/reproduction_steps",schemaPath:"#/properties/triage_summary/properties/reproduction_steps/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema31.properties.triage_summary.properties.reproduction_steps,data:data15};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
const len0 = data15.length;
for(let i0=0; i0<len0; i0++){
let data16 = data15[i0];
if(typeof data16 === "string"){
if(func2(data16) > 16384){
const err56 = {instancePath:instancePath+"/triage_summary/reproduction_steps/" + i0,schemaPath:"#/$defs/text/maxLength",keyword:"maxLength",params:{limit: 16384},message:"must NOT have more than 16384 characters",schema:16384,parentSchema:schema32,data:data16};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
if(!pattern4.test(data16)){
const err57 = {instancePath:instancePath+"/triage_summary/reproduction_steps/" + i0,schemaPath:"#/$defs/text/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\"",schema:"\\S",parentSchema:schema32,data:data16};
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
const err58 = {instancePath:instancePath+"/triage_summary/reproduction_steps/" + i0,schemaPath:"#/$defs/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data16};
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
const err59 = {instancePath:instancePath+"/triage_summary/reproduction_steps",schemaPath:"#/properties/triage_summary/properties/reproduction_steps/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.triage_summary.properties.reproduction_steps.type,parentSchema:schema31.properties.triage_summary.properties.reproduction_steps,data:data15};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
}
if(data9.impact !== undefined){
let data17 = data9.impact;
if(typeof data17 === "string"){
if(func2(data17) > 16384){
const err60 = {instancePath:instancePath+"/triage_summary/impact",schemaPath:"#/$defs/text/maxLength",keyword:"maxLength",params:{limit: 16384},message:"must NOT have more than 16384 characters",schema:16384,parentSchema:schema32,data:data17};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
if(!pattern4.test(data17)){
const err61 = {instancePath:instancePath+"/triage_summary/impact",schemaPath:"#/$defs/text/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\"",schema:"\\S",parentSchema:schema32,data:data17};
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
const err62 = {instancePath:instancePath+"/triage_summary/impact",schemaPath:"#/$defs/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data17};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
}
if(data9.recommended_fix !== undefined){
let data18 = data9.recommended_fix;
if(typeof data18 === "string"){
if(func2(data18) > 16384){
const err63 = {instancePath:instancePath+"/triage_summary/recommended_fix",schemaPath:"#/$defs/text/maxLength",keyword:"maxLength",params:{limit: 16384},message:"must NOT have more than 16384 characters",schema:16384,parentSchema:schema32,data:data18};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
if(!pattern4.test(data18)){
const err64 = {instancePath:instancePath+"/triage_summary/recommended_fix",schemaPath:"#/$defs/text/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\"",schema:"\\S",parentSchema:schema32,data:data18};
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
const err65 = {instancePath:instancePath+"/triage_summary/recommended_fix",schemaPath:"#/$defs/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data18};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
}
if(data9.proposed_test_case !== undefined){
let data19 = data9.proposed_test_case;
if(typeof data19 === "string"){
if(func2(data19) > 16384){
const err66 = {instancePath:instancePath+"/triage_summary/proposed_test_case",schemaPath:"#/$defs/text/maxLength",keyword:"maxLength",params:{limit: 16384},message:"must NOT have more than 16384 characters",schema:16384,parentSchema:schema32,data:data19};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
if(!pattern4.test(data19)){
const err67 = {instancePath:instancePath+"/triage_summary/proposed_test_case",schemaPath:"#/$defs/text/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\"",schema:"\\S",parentSchema:schema32,data:data19};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
}
else {
const err68 = {instancePath:instancePath+"/triage_summary/proposed_test_case",schemaPath:"#/$defs/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data19};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
}
if(data9.environment !== undefined){
let data20 = data9.environment;
if(typeof data20 === "string"){
if(func2(data20) > 16384){
const err69 = {instancePath:instancePath+"/triage_summary/environment",schemaPath:"#/properties/triage_summary/properties/environment/maxLength",keyword:"maxLength",params:{limit: 16384},message:"must NOT have more than 16384 characters",schema:16384,parentSchema:schema31.properties.triage_summary.properties.environment,data:data20};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
}
else {
const err70 = {instancePath:instancePath+"/triage_summary/environment",schemaPath:"#/properties/triage_summary/properties/environment/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.triage_summary.properties.environment.type,parentSchema:schema31.properties.triage_summary.properties.environment,data:data20};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
}
if(data9.requires_workflow_changes !== undefined){
let data21 = data9.requires_workflow_changes;
if(typeof data21 !== "boolean"){
const err71 = {instancePath:instancePath+"/triage_summary/requires_workflow_changes",schemaPath:"#/properties/triage_summary/properties/requires_workflow_changes/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.triage_summary.properties.requires_workflow_changes.type,parentSchema:schema31.properties.triage_summary.properties.requires_workflow_changes,data:data21};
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
const err72 = {instancePath:instancePath+"/triage_summary",schemaPath:"#/properties/triage_summary/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.triage_summary.type,parentSchema:schema31.properties.triage_summary,data:data9};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
}
if(data.spec !== undefined){
let data22 = data.spec;
if(data22 && typeof data22 == "object" && !Array.isArray(data22)){
if(data22.requirements === undefined){
const err73 = {instancePath:instancePath+"/spec",schemaPath:"#/properties/spec/required",keyword:"required",params:{missingProperty: "requirements"},message:"must have required property '"+"requirements"+"'",schema:schema31.properties.spec.required,parentSchema:schema31.properties.spec,data:data22};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
if(data22.changes_spec === undefined){
const err74 = {instancePath:instancePath+"/spec",schemaPath:"#/properties/spec/required",keyword:"required",params:{missingProperty: "changes_spec"},message:"must have required property '"+"changes_spec"+"'",schema:schema31.properties.spec.required,parentSchema:schema31.properties.spec,data:data22};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
for(const key3 in data22){
if(!(((key3 === "requirements") || (key3 === "changes_spec")) || (key3 === "size"))){
const err75 = {instancePath:instancePath+"/spec",schemaPath:"#/properties/spec/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.spec,data:data22};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
}
if(data22.requirements !== undefined){
let data23 = data22.requirements;
if(Array.isArray(data23)){
if(data23.length > 50){
const err76 = {instancePath:instancePath+"/spec/requirements",schemaPath:"#/properties/spec/properties/requirements/maxItems",keyword:"maxItems",params:{limit: 50},message:"must NOT have more than 50 items",schema:50,parentSchema:schema31.properties.spec.properties.requirements,data:data23};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
const len1 = data23.length;
for(let i1=0; i1<len1; i1++){
let data24 = data23[i1];
if(typeof data24 === "string"){
if(!pattern13.test(data24)){
const err77 = {instancePath:instancePath+"/spec/requirements/" + i1,schemaPath:"#/properties/spec/properties/requirements/items/pattern",keyword:"pattern",params:{pattern: "^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"},message:"must match pattern \""+"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"+"\"",schema:"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$",parentSchema:schema31.properties.spec.properties.requirements.items,data:data24};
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
const err78 = {instancePath:instancePath+"/spec/requirements/" + i1,schemaPath:"#/properties/spec/properties/requirements/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.spec.properties.requirements.items.type,parentSchema:schema31.properties.spec.properties.requirements.items,data:data24};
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
const err79 = {instancePath:instancePath+"/spec/requirements",schemaPath:"#/properties/spec/properties/requirements/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.spec.properties.requirements.type,parentSchema:schema31.properties.spec.properties.requirements,data:data23};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
}
if(data22.changes_spec !== undefined){
let data25 = data22.changes_spec;
if(typeof data25 !== "boolean"){
const err80 = {instancePath:instancePath+"/spec/changes_spec",schemaPath:"#/properties/spec/properties/changes_spec/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.spec.properties.changes_spec.type,parentSchema:schema31.properties.spec.properties.changes_spec,data:data25};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
}
if(data22.size !== undefined){
let data26 = data22.size;
if(!(((data26 === "S") || (data26 === "M")) || (data26 === "L"))){
const err81 = {instancePath:instancePath+"/spec/size",schemaPath:"#/properties/spec/properties/size/enum",keyword:"enum",params:{allowedValues: schema31.properties.spec.properties.size.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.spec.properties.size.enum,parentSchema:schema31.properties.spec.properties.size,data:data26};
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
const err82 = {instancePath:instancePath+"/spec",schemaPath:"#/properties/spec/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.spec.type,parentSchema:schema31.properties.spec,data:data22};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
}
if(data.duplicate_of !== undefined){
let data27 = data.duplicate_of;
if(!(((typeof data27 == "number") && (!(data27 % 1) && !isNaN(data27))) && (isFinite(data27)))){
const err83 = {instancePath:instancePath+"/duplicate_of",schemaPath:"#/properties/duplicate_of/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.duplicate_of.type,parentSchema:schema31.properties.duplicate_of,data:data27};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
if((typeof data27 == "number") && (isFinite(data27))){
if(data27 > 2147483647 || isNaN(data27)){
const err84 = {instancePath:instancePath+"/duplicate_of",schemaPath:"#/properties/duplicate_of/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema31.properties.duplicate_of,data:data27};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
if(data27 < 1 || isNaN(data27)){
const err85 = {instancePath:instancePath+"/duplicate_of",schemaPath:"#/properties/duplicate_of/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema31.properties.duplicate_of,data:data27};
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
if(data.pull_requests !== undefined){
let data28 = data.pull_requests;
if(Array.isArray(data28)){
if(data28.length > 20){
const err86 = {instancePath:instancePath+"/pull_requests",schemaPath:"#/properties/pull_requests/maxItems",keyword:"maxItems",params:{limit: 20},message:"must NOT have more than 20 items",schema:20,parentSchema:schema31.properties.pull_requests,data:data28};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
if(data28.length < 1){
const err87 = {instancePath:instancePath+"/pull_requests",schemaPath:"#/properties/pull_requests/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema31.properties.pull_requests,data:data28};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
const len2 = data28.length;
for(let i2=0; i2<len2; i2++){
let data29 = data28[i2];
if(data29 && typeof data29 == "object" && !Array.isArray(data29)){
if(data29.url === undefined){
const err88 = {instancePath:instancePath+"/pull_requests/" + i2,schemaPath:"#/properties/pull_requests/items/required",keyword:"required",params:{missingProperty: "url"},message:"must have required property '"+"url"+"'",schema:schema31.properties.pull_requests.items.required,parentSchema:schema31.properties.pull_requests.items,data:data29};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
for(const key4 in data29){
if(!(key4 === "url")){
const err89 = {instancePath:instancePath+"/pull_requests/" + i2,schemaPath:"#/properties/pull_requests/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.pull_requests.items,data:data29};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
}
if(data29.url !== undefined){
let data30 = data29.url;
if(typeof data30 === "string"){
if(func2(data30) > 512){
const err90 = {instancePath:instancePath+"/pull_requests/" + i2+"/url",schemaPath:"#/properties/pull_requests/items/properties/url/maxLength",keyword:"maxLength",params:{limit: 512},message:"must NOT have more than 512 characters",schema:512,parentSchema:schema31.properties.pull_requests.items.properties.url,data:data30};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
if(!pattern14.test(data30)){
const err91 = {instancePath:instancePath+"/pull_requests/" + i2+"/url",schemaPath:"#/properties/pull_requests/items/properties/url/pattern",keyword:"pattern",params:{pattern: "^https?://[^\\s<>]+/pull/[0-9]+$"},message:"must match pattern \""+"^https?://[^\\s<>]+/pull/[0-9]+$"+"\"",schema:"^https?://[^\\s<>]+/pull/[0-9]+$",parentSchema:schema31.properties.pull_requests.items.properties.url,data:data30};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
}
else {
const err92 = {instancePath:instancePath+"/pull_requests/" + i2+"/url",schemaPath:"#/properties/pull_requests/items/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.pull_requests.items.properties.url.type,parentSchema:schema31.properties.pull_requests.items.properties.url,data:data30};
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
const err93 = {instancePath:instancePath+"/pull_requests/" + i2,schemaPath:"#/properties/pull_requests/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.pull_requests.items.type,parentSchema:schema31.properties.pull_requests.items,data:data29};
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
const err94 = {instancePath:instancePath+"/pull_requests",schemaPath:"#/properties/pull_requests/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.pull_requests.type,parentSchema:schema31.properties.pull_requests,data:data28};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
}
if(data.prerequisites !== undefined){
let data31 = data.prerequisites;
const _errs79 = errors;
let valid24 = true;
const _errs80 = errors;
if(data31 && typeof data31 == "object" && !Array.isArray(data31)){
if(data31.existing !== undefined){
let data32 = data31.existing;
if(Array.isArray(data32)){
if(data32.length > 0){
const err95 = {};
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
}
var _valid0 = _errs80 === errors;
errors = _errs79;
if(vErrors !== null){
if(_errs79){
vErrors.length = _errs79;
}
else {
vErrors = null;
}
}
if(_valid0){
const _errs82 = errors;
if(data31 && typeof data31 == "object" && !Array.isArray(data31)){
if(data31.create !== undefined){
let data33 = data31.create;
if(Array.isArray(data33)){
if(data33.length < 1){
const err96 = {instancePath:instancePath+"/prerequisites/create",schemaPath:"#/properties/prerequisites/then/properties/create/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema31.properties.prerequisites.then.properties.create,data:data33};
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
}
var _valid0 = _errs82 === errors;
valid24 = _valid0;
if(valid24){
var props0 = Object.create(emptyObj0);
props0.create = true;
props0.existing = true;
}
}
if(!valid24){
const err97 = {instancePath:instancePath+"/prerequisites",schemaPath:"#/properties/prerequisites/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema",schema:schema31.properties.prerequisites.if,parentSchema:schema31.properties.prerequisites,data:data31};
if(vErrors === null){
vErrors = [err97];
}
else {
vErrors.push(err97);
}
errors++;
}
if(data31 && typeof data31 == "object" && !Array.isArray(data31)){
if(data31.existing === undefined){
const err98 = {instancePath:instancePath+"/prerequisites",schemaPath:"#/properties/prerequisites/required",keyword:"required",params:{missingProperty: "existing"},message:"must have required property '"+"existing"+"'",schema:schema31.properties.prerequisites.required,parentSchema:schema31.properties.prerequisites,data:data31};
if(vErrors === null){
vErrors = [err98];
}
else {
vErrors.push(err98);
}
errors++;
}
if(data31.create === undefined){
const err99 = {instancePath:instancePath+"/prerequisites",schemaPath:"#/properties/prerequisites/required",keyword:"required",params:{missingProperty: "create"},message:"must have required property '"+"create"+"'",schema:schema31.properties.prerequisites.required,parentSchema:schema31.properties.prerequisites,data:data31};
if(vErrors === null){
vErrors = [err99];
}
else {
vErrors.push(err99);
}
errors++;
}
for(const key5 in data31){
if(!((key5 === "existing") || (key5 === "create"))){
const err100 = {instancePath:instancePath+"/prerequisites",schemaPath:"#/properties/prerequisites/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.prerequisites,data:data31};
if(vErrors === null){
vErrors = [err100];
}
else {
vErrors.push(err100);
}
errors++;
}
}
if(data31.existing !== undefined){
let data34 = data31.existing;
if(Array.isArray(data34)){
if(data34.length > 20){
const err101 = {instancePath:instancePath+"/prerequisites/existing",schemaPath:"#/properties/prerequisites/properties/existing/maxItems",keyword:"maxItems",params:{limit: 20},message:"must NOT have more than 20 items",schema:20,parentSchema:schema31.properties.prerequisites.properties.existing,data:data34};
if(vErrors === null){
vErrors = [err101];
}
else {
vErrors.push(err101);
}
errors++;
}
const len3 = data34.length;
for(let i3=0; i3<len3; i3++){
let data35 = data34[i3];
if(data35 && typeof data35 == "object" && !Array.isArray(data35)){
if(data35.url === undefined){
const err102 = {instancePath:instancePath+"/prerequisites/existing/" + i3,schemaPath:"#/properties/prerequisites/properties/existing/items/required",keyword:"required",params:{missingProperty: "url"},message:"must have required property '"+"url"+"'",schema:schema31.properties.prerequisites.properties.existing.items.required,parentSchema:schema31.properties.prerequisites.properties.existing.items,data:data35};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
for(const key6 in data35){
if(!(key6 === "url")){
const err103 = {instancePath:instancePath+"/prerequisites/existing/" + i3,schemaPath:"#/properties/prerequisites/properties/existing/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.prerequisites.properties.existing.items,data:data35};
if(vErrors === null){
vErrors = [err103];
}
else {
vErrors.push(err103);
}
errors++;
}
}
if(data35.url !== undefined){
let data36 = data35.url;
if(typeof data36 === "string"){
if(func2(data36) > 512){
const err104 = {instancePath:instancePath+"/prerequisites/existing/" + i3+"/url",schemaPath:"#/properties/prerequisites/properties/existing/items/properties/url/maxLength",keyword:"maxLength",params:{limit: 512},message:"must NOT have more than 512 characters",schema:512,parentSchema:schema31.properties.prerequisites.properties.existing.items.properties.url,data:data36};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
}
errors++;
}
if(!pattern15.test(data36)){
const err105 = {instancePath:instancePath+"/prerequisites/existing/" + i3+"/url",schemaPath:"#/properties/prerequisites/properties/existing/items/properties/url/pattern",keyword:"pattern",params:{pattern: "^https?://[^\\s<>]+$"},message:"must match pattern \""+"^https?://[^\\s<>]+$"+"\"",schema:"^https?://[^\\s<>]+$",parentSchema:schema31.properties.prerequisites.properties.existing.items.properties.url,data:data36};
if(vErrors === null){
vErrors = [err105];
}
else {
vErrors.push(err105);
}
errors++;
}
}
else {
const err106 = {instancePath:instancePath+"/prerequisites/existing/" + i3+"/url",schemaPath:"#/properties/prerequisites/properties/existing/items/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.prerequisites.properties.existing.items.properties.url.type,parentSchema:schema31.properties.prerequisites.properties.existing.items.properties.url,data:data36};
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
const err107 = {instancePath:instancePath+"/prerequisites/existing/" + i3,schemaPath:"#/properties/prerequisites/properties/existing/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.prerequisites.properties.existing.items.type,parentSchema:schema31.properties.prerequisites.properties.existing.items,data:data35};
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
const err108 = {instancePath:instancePath+"/prerequisites/existing",schemaPath:"#/properties/prerequisites/properties/existing/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.prerequisites.properties.existing.type,parentSchema:schema31.properties.prerequisites.properties.existing,data:data34};
if(vErrors === null){
vErrors = [err108];
}
else {
vErrors.push(err108);
}
errors++;
}
}
if(data31.create !== undefined){
let data37 = data31.create;
if(Array.isArray(data37)){
if(data37.length > 5){
const err109 = {instancePath:instancePath+"/prerequisites/create",schemaPath:"#/properties/prerequisites/properties/create/maxItems",keyword:"maxItems",params:{limit: 5},message:"must NOT have more than 5 items",schema:5,parentSchema:schema31.properties.prerequisites.properties.create,data:data37};
if(vErrors === null){
vErrors = [err109];
}
else {
vErrors.push(err109);
}
errors++;
}
const len4 = data37.length;
for(let i4=0; i4<len4; i4++){
let data38 = data37[i4];
if(data38 && typeof data38 == "object" && !Array.isArray(data38)){
if(data38.repo === undefined){
const err110 = {instancePath:instancePath+"/prerequisites/create/" + i4,schemaPath:"#/properties/prerequisites/properties/create/items/required",keyword:"required",params:{missingProperty: "repo"},message:"must have required property '"+"repo"+"'",schema:schema31.properties.prerequisites.properties.create.items.required,parentSchema:schema31.properties.prerequisites.properties.create.items,data:data38};
if(vErrors === null){
vErrors = [err110];
}
else {
vErrors.push(err110);
}
errors++;
}
if(data38.title === undefined){
const err111 = {instancePath:instancePath+"/prerequisites/create/" + i4,schemaPath:"#/properties/prerequisites/properties/create/items/required",keyword:"required",params:{missingProperty: "title"},message:"must have required property '"+"title"+"'",schema:schema31.properties.prerequisites.properties.create.items.required,parentSchema:schema31.properties.prerequisites.properties.create.items,data:data38};
if(vErrors === null){
vErrors = [err111];
}
else {
vErrors.push(err111);
}
errors++;
}
if(data38.body === undefined){
const err112 = {instancePath:instancePath+"/prerequisites/create/" + i4,schemaPath:"#/properties/prerequisites/properties/create/items/required",keyword:"required",params:{missingProperty: "body"},message:"must have required property '"+"body"+"'",schema:schema31.properties.prerequisites.properties.create.items.required,parentSchema:schema31.properties.prerequisites.properties.create.items,data:data38};
if(vErrors === null){
vErrors = [err112];
}
else {
vErrors.push(err112);
}
errors++;
}
for(const key7 in data38){
if(!(((key7 === "repo") || (key7 === "title")) || (key7 === "body"))){
const err113 = {instancePath:instancePath+"/prerequisites/create/" + i4,schemaPath:"#/properties/prerequisites/properties/create/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.prerequisites.properties.create.items,data:data38};
if(vErrors === null){
vErrors = [err113];
}
else {
vErrors.push(err113);
}
errors++;
}
}
if(data38.repo !== undefined){
let data39 = data38.repo;
if(typeof data39 === "string"){
if(func2(data39) > 140){
const err114 = {instancePath:instancePath+"/prerequisites/create/" + i4+"/repo",schemaPath:"#/$defs/repo/maxLength",keyword:"maxLength",params:{limit: 140},message:"must NOT have more than 140 characters",schema:140,parentSchema:schema45,data:data39};
if(vErrors === null){
vErrors = [err114];
}
else {
vErrors.push(err114);
}
errors++;
}
if(!pattern16.test(data39)){
const err115 = {instancePath:instancePath+"/prerequisites/create/" + i4+"/repo",schemaPath:"#/$defs/repo/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9][A-Za-z0-9_-]*/(?!\\.+$)[A-Za-z0-9._-]+$"},message:"must match pattern \""+"^[A-Za-z0-9][A-Za-z0-9_-]*/(?!\\.+$)[A-Za-z0-9._-]+$"+"\"",schema:"^[A-Za-z0-9][A-Za-z0-9_-]*/(?!\\.+$)[A-Za-z0-9._-]+$",parentSchema:schema45,data:data39};
if(vErrors === null){
vErrors = [err115];
}
else {
vErrors.push(err115);
}
errors++;
}
}
else {
const err116 = {instancePath:instancePath+"/prerequisites/create/" + i4+"/repo",schemaPath:"#/$defs/repo/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema45.type,parentSchema:schema45,data:data39};
if(vErrors === null){
vErrors = [err116];
}
else {
vErrors.push(err116);
}
errors++;
}
}
if(data38.title !== undefined){
let data40 = data38.title;
if(typeof data40 === "string"){
if(func2(data40) > 256){
const err117 = {instancePath:instancePath+"/prerequisites/create/" + i4+"/title",schemaPath:"#/$defs/title/maxLength",keyword:"maxLength",params:{limit: 256},message:"must NOT have more than 256 characters",schema:256,parentSchema:schema38,data:data40};
if(vErrors === null){
vErrors = [err117];
}
else {
vErrors.push(err117);
}
errors++;
}
if(!pattern4.test(data40)){
const err118 = {instancePath:instancePath+"/prerequisites/create/" + i4+"/title",schemaPath:"#/$defs/title/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\"",schema:"\\S",parentSchema:schema38,data:data40};
if(vErrors === null){
vErrors = [err118];
}
else {
vErrors.push(err118);
}
errors++;
}
}
else {
const err119 = {instancePath:instancePath+"/prerequisites/create/" + i4+"/title",schemaPath:"#/$defs/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema38.type,parentSchema:schema38,data:data40};
if(vErrors === null){
vErrors = [err119];
}
else {
vErrors.push(err119);
}
errors++;
}
}
if(data38.body !== undefined){
let data41 = data38.body;
if(typeof data41 === "string"){
if(func2(data41) > 16384){
const err120 = {instancePath:instancePath+"/prerequisites/create/" + i4+"/body",schemaPath:"#/$defs/text/maxLength",keyword:"maxLength",params:{limit: 16384},message:"must NOT have more than 16384 characters",schema:16384,parentSchema:schema32,data:data41};
if(vErrors === null){
vErrors = [err120];
}
else {
vErrors.push(err120);
}
errors++;
}
if(!pattern4.test(data41)){
const err121 = {instancePath:instancePath+"/prerequisites/create/" + i4+"/body",schemaPath:"#/$defs/text/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\"",schema:"\\S",parentSchema:schema32,data:data41};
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
const err122 = {instancePath:instancePath+"/prerequisites/create/" + i4+"/body",schemaPath:"#/$defs/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data41};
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
const err123 = {instancePath:instancePath+"/prerequisites/create/" + i4,schemaPath:"#/properties/prerequisites/properties/create/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.prerequisites.properties.create.items.type,parentSchema:schema31.properties.prerequisites.properties.create.items,data:data38};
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
const err124 = {instancePath:instancePath+"/prerequisites/create",schemaPath:"#/properties/prerequisites/properties/create/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.prerequisites.properties.create.type,parentSchema:schema31.properties.prerequisites.properties.create,data:data37};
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
const err125 = {instancePath:instancePath+"/prerequisites",schemaPath:"#/properties/prerequisites/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.prerequisites.type,parentSchema:schema31.properties.prerequisites,data:data31};
if(vErrors === null){
vErrors = [err125];
}
else {
vErrors.push(err125);
}
errors++;
}
}
if(data.sub_issues !== undefined){
let data42 = data.sub_issues;
if(Array.isArray(data42)){
if(data42.length > 10){
const err126 = {instancePath:instancePath+"/sub_issues",schemaPath:"#/properties/sub_issues/maxItems",keyword:"maxItems",params:{limit: 10},message:"must NOT have more than 10 items",schema:10,parentSchema:schema31.properties.sub_issues,data:data42};
if(vErrors === null){
vErrors = [err126];
}
else {
vErrors.push(err126);
}
errors++;
}
if(data42.length < 2){
const err127 = {instancePath:instancePath+"/sub_issues",schemaPath:"#/properties/sub_issues/minItems",keyword:"minItems",params:{limit: 2},message:"must NOT have fewer than 2 items",schema:2,parentSchema:schema31.properties.sub_issues,data:data42};
if(vErrors === null){
vErrors = [err127];
}
else {
vErrors.push(err127);
}
errors++;
}
const len5 = data42.length;
for(let i5=0; i5<len5; i5++){
let data43 = data42[i5];
if(data43 && typeof data43 == "object" && !Array.isArray(data43)){
if(data43.title === undefined){
const err128 = {instancePath:instancePath+"/sub_issues/" + i5,schemaPath:"#/properties/sub_issues/items/required",keyword:"required",params:{missingProperty: "title"},message:"must have required property '"+"title"+"'",schema:schema31.properties.sub_issues.items.required,parentSchema:schema31.properties.sub_issues.items,data:data43};
if(vErrors === null){
vErrors = [err128];
}
else {
vErrors.push(err128);
}
errors++;
}
if(data43.body === undefined){
const err129 = {instancePath:instancePath+"/sub_issues/" + i5,schemaPath:"#/properties/sub_issues/items/required",keyword:"required",params:{missingProperty: "body"},message:"must have required property '"+"body"+"'",schema:schema31.properties.sub_issues.items.required,parentSchema:schema31.properties.sub_issues.items,data:data43};
if(vErrors === null){
vErrors = [err129];
}
else {
vErrors.push(err129);
}
errors++;
}
for(const key8 in data43){
if(!(((key8 === "title") || (key8 === "body")) || (key8 === "repo"))){
const err130 = {instancePath:instancePath+"/sub_issues/" + i5,schemaPath:"#/properties/sub_issues/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key8},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.sub_issues.items,data:data43};
if(vErrors === null){
vErrors = [err130];
}
else {
vErrors.push(err130);
}
errors++;
}
}
if(data43.title !== undefined){
let data44 = data43.title;
if(typeof data44 === "string"){
if(func2(data44) > 256){
const err131 = {instancePath:instancePath+"/sub_issues/" + i5+"/title",schemaPath:"#/$defs/title/maxLength",keyword:"maxLength",params:{limit: 256},message:"must NOT have more than 256 characters",schema:256,parentSchema:schema38,data:data44};
if(vErrors === null){
vErrors = [err131];
}
else {
vErrors.push(err131);
}
errors++;
}
if(!pattern4.test(data44)){
const err132 = {instancePath:instancePath+"/sub_issues/" + i5+"/title",schemaPath:"#/$defs/title/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\"",schema:"\\S",parentSchema:schema38,data:data44};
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
const err133 = {instancePath:instancePath+"/sub_issues/" + i5+"/title",schemaPath:"#/$defs/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema38.type,parentSchema:schema38,data:data44};
if(vErrors === null){
vErrors = [err133];
}
else {
vErrors.push(err133);
}
errors++;
}
}
if(data43.body !== undefined){
let data45 = data43.body;
if(typeof data45 === "string"){
if(func2(data45) > 16384){
const err134 = {instancePath:instancePath+"/sub_issues/" + i5+"/body",schemaPath:"#/$defs/text/maxLength",keyword:"maxLength",params:{limit: 16384},message:"must NOT have more than 16384 characters",schema:16384,parentSchema:schema32,data:data45};
if(vErrors === null){
vErrors = [err134];
}
else {
vErrors.push(err134);
}
errors++;
}
if(!pattern4.test(data45)){
const err135 = {instancePath:instancePath+"/sub_issues/" + i5+"/body",schemaPath:"#/$defs/text/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\"",schema:"\\S",parentSchema:schema32,data:data45};
if(vErrors === null){
vErrors = [err135];
}
else {
vErrors.push(err135);
}
errors++;
}
}
else {
const err136 = {instancePath:instancePath+"/sub_issues/" + i5+"/body",schemaPath:"#/$defs/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data45};
if(vErrors === null){
vErrors = [err136];
}
else {
vErrors.push(err136);
}
errors++;
}
}
if(data43.repo !== undefined){
let data46 = data43.repo;
if(typeof data46 === "string"){
if(func2(data46) > 140){
const err137 = {instancePath:instancePath+"/sub_issues/" + i5+"/repo",schemaPath:"#/$defs/repo/maxLength",keyword:"maxLength",params:{limit: 140},message:"must NOT have more than 140 characters",schema:140,parentSchema:schema45,data:data46};
if(vErrors === null){
vErrors = [err137];
}
else {
vErrors.push(err137);
}
errors++;
}
if(!pattern16.test(data46)){
const err138 = {instancePath:instancePath+"/sub_issues/" + i5+"/repo",schemaPath:"#/$defs/repo/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9][A-Za-z0-9_-]*/(?!\\.+$)[A-Za-z0-9._-]+$"},message:"must match pattern \""+"^[A-Za-z0-9][A-Za-z0-9_-]*/(?!\\.+$)[A-Za-z0-9._-]+$"+"\"",schema:"^[A-Za-z0-9][A-Za-z0-9_-]*/(?!\\.+$)[A-Za-z0-9._-]+$",parentSchema:schema45,data:data46};
if(vErrors === null){
vErrors = [err138];
}
else {
vErrors.push(err138);
}
errors++;
}
}
else {
const err139 = {instancePath:instancePath+"/sub_issues/" + i5+"/repo",schemaPath:"#/$defs/repo/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema45.type,parentSchema:schema45,data:data46};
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
const err140 = {instancePath:instancePath+"/sub_issues/" + i5,schemaPath:"#/properties/sub_issues/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.sub_issues.items.type,parentSchema:schema31.properties.sub_issues.items,data:data43};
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
const err141 = {instancePath:instancePath+"/sub_issues",schemaPath:"#/properties/sub_issues/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.sub_issues.type,parentSchema:schema31.properties.sub_issues,data:data42};
if(vErrors === null){
vErrors = [err141];
}
else {
vErrors.push(err141);
}
errors++;
}
}
if(data.label_actions !== undefined){
let data47 = data.label_actions;
if(data47 && typeof data47 == "object" && !Array.isArray(data47)){
if(data47.reason === undefined){
const err142 = {instancePath:instancePath+"/label_actions",schemaPath:"#/$defs/label_actions/required",keyword:"required",params:{missingProperty: "reason"},message:"must have required property '"+"reason"+"'",schema:schema51.required,parentSchema:schema51,data:data47};
if(vErrors === null){
vErrors = [err142];
}
else {
vErrors.push(err142);
}
errors++;
}
if(data47.actions === undefined){
const err143 = {instancePath:instancePath+"/label_actions",schemaPath:"#/$defs/label_actions/required",keyword:"required",params:{missingProperty: "actions"},message:"must have required property '"+"actions"+"'",schema:schema51.required,parentSchema:schema51,data:data47};
if(vErrors === null){
vErrors = [err143];
}
else {
vErrors.push(err143);
}
errors++;
}
for(const key9 in data47){
if(!((key9 === "reason") || (key9 === "actions"))){
const err144 = {instancePath:instancePath+"/label_actions",schemaPath:"#/$defs/label_actions/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key9},message:"must NOT have additional properties",schema:false,parentSchema:schema51,data:data47};
if(vErrors === null){
vErrors = [err144];
}
else {
vErrors.push(err144);
}
errors++;
}
}
if(data47.reason !== undefined){
let data48 = data47.reason;
if(typeof data48 === "string"){
if(func2(data48) < 1){
const err145 = {instancePath:instancePath+"/label_actions/reason",schemaPath:"#/$defs/label_actions/properties/reason/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema51.properties.reason,data:data48};
if(vErrors === null){
vErrors = [err145];
}
else {
vErrors.push(err145);
}
errors++;
}
}
else {
const err146 = {instancePath:instancePath+"/label_actions/reason",schemaPath:"#/$defs/label_actions/properties/reason/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema51.properties.reason.type,parentSchema:schema51.properties.reason,data:data48};
if(vErrors === null){
vErrors = [err146];
}
else {
vErrors.push(err146);
}
errors++;
}
}
if(data47.actions !== undefined){
let data49 = data47.actions;
if(Array.isArray(data49)){
if(data49.length > 20){
const err147 = {instancePath:instancePath+"/label_actions/actions",schemaPath:"#/$defs/label_actions/properties/actions/maxItems",keyword:"maxItems",params:{limit: 20},message:"must NOT have more than 20 items",schema:20,parentSchema:schema51.properties.actions,data:data49};
if(vErrors === null){
vErrors = [err147];
}
else {
vErrors.push(err147);
}
errors++;
}
if(data49.length < 1){
const err148 = {instancePath:instancePath+"/label_actions/actions",schemaPath:"#/$defs/label_actions/properties/actions/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema51.properties.actions,data:data49};
if(vErrors === null){
vErrors = [err148];
}
else {
vErrors.push(err148);
}
errors++;
}
const len6 = data49.length;
for(let i6=0; i6<len6; i6++){
let data50 = data49[i6];
if(data50 && typeof data50 == "object" && !Array.isArray(data50)){
if(data50.action === undefined){
const err149 = {instancePath:instancePath+"/label_actions/actions/" + i6,schemaPath:"#/$defs/label_actions/properties/actions/items/required",keyword:"required",params:{missingProperty: "action"},message:"must have required property '"+"action"+"'",schema:schema51.properties.actions.items.required,parentSchema:schema51.properties.actions.items,data:data50};
if(vErrors === null){
vErrors = [err149];
}
else {
vErrors.push(err149);
}
errors++;
}
if(data50.label === undefined){
const err150 = {instancePath:instancePath+"/label_actions/actions/" + i6,schemaPath:"#/$defs/label_actions/properties/actions/items/required",keyword:"required",params:{missingProperty: "label"},message:"must have required property '"+"label"+"'",schema:schema51.properties.actions.items.required,parentSchema:schema51.properties.actions.items,data:data50};
if(vErrors === null){
vErrors = [err150];
}
else {
vErrors.push(err150);
}
errors++;
}
for(const key10 in data50){
if(!((key10 === "action") || (key10 === "label"))){
const err151 = {instancePath:instancePath+"/label_actions/actions/" + i6,schemaPath:"#/$defs/label_actions/properties/actions/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key10},message:"must NOT have additional properties",schema:false,parentSchema:schema51.properties.actions.items,data:data50};
if(vErrors === null){
vErrors = [err151];
}
else {
vErrors.push(err151);
}
errors++;
}
}
if(data50.action !== undefined){
let data51 = data50.action;
if(!((data51 === "add") || (data51 === "remove"))){
const err152 = {instancePath:instancePath+"/label_actions/actions/" + i6+"/action",schemaPath:"#/$defs/label_actions/properties/actions/items/properties/action/enum",keyword:"enum",params:{allowedValues: schema51.properties.actions.items.properties.action.enum},message:"must be equal to one of the allowed values",schema:schema51.properties.actions.items.properties.action.enum,parentSchema:schema51.properties.actions.items.properties.action,data:data51};
if(vErrors === null){
vErrors = [err152];
}
else {
vErrors.push(err152);
}
errors++;
}
}
if(data50.label !== undefined){
let data52 = data50.label;
if(typeof data52 === "string"){
if(!pattern22.test(data52)){
const err153 = {instancePath:instancePath+"/label_actions/actions/" + i6+"/label",schemaPath:"#/$defs/label_actions/properties/actions/items/properties/label/pattern",keyword:"pattern",params:{pattern: "^[a-zA-Z0-9._/: +-]+$"},message:"must match pattern \""+"^[a-zA-Z0-9._/: +-]+$"+"\"",schema:"^[a-zA-Z0-9._/: +-]+$",parentSchema:schema51.properties.actions.items.properties.label,data:data52};
if(vErrors === null){
vErrors = [err153];
}
else {
vErrors.push(err153);
}
errors++;
}
}
else {
const err154 = {instancePath:instancePath+"/label_actions/actions/" + i6+"/label",schemaPath:"#/$defs/label_actions/properties/actions/items/properties/label/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema51.properties.actions.items.properties.label.type,parentSchema:schema51.properties.actions.items.properties.label,data:data52};
if(vErrors === null){
vErrors = [err154];
}
else {
vErrors.push(err154);
}
errors++;
}
}
}
else {
const err155 = {instancePath:instancePath+"/label_actions/actions/" + i6,schemaPath:"#/$defs/label_actions/properties/actions/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema51.properties.actions.items.type,parentSchema:schema51.properties.actions.items,data:data50};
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
const err156 = {instancePath:instancePath+"/label_actions/actions",schemaPath:"#/$defs/label_actions/properties/actions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema51.properties.actions.type,parentSchema:schema51.properties.actions,data:data49};
if(vErrors === null){
vErrors = [err156];
}
else {
vErrors.push(err156);
}
errors++;
}
}
}
else {
const err157 = {instancePath:instancePath+"/label_actions",schemaPath:"#/$defs/label_actions/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema51.type,parentSchema:schema51,data:data47};
if(vErrors === null){
vErrors = [err157];
}
else {
vErrors.push(err157);
}
errors++;
}
}
if(data.action !== undefined){
const _errs136 = errors;
let valid50 = true;
const _errs137 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.action === undefined) && (missing0 = "action")){
const err158 = {};
if(vErrors === null){
vErrors = [err158];
}
else {
vErrors.push(err158);
}
errors++;
}
else {
if(data.action !== undefined){
if("sufficient" !== data.action){
const err159 = {};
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
}
var _valid1 = _errs137 === errors;
errors = _errs136;
if(vErrors !== null){
if(_errs136){
vErrors.length = _errs136;
}
else {
vErrors = null;
}
}
if(_valid1){
const _errs139 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.clarity_scores === undefined){
const err160 = {instancePath,schemaPath:"#/dependentSchemas/action/allOf/0/then/required",keyword:"required",params:{missingProperty: "clarity_scores"},message:"must have required property '"+"clarity_scores"+"'",schema:schema31.dependentSchemas.action.allOf[0].then.required,parentSchema:schema31.dependentSchemas.action.allOf[0].then,data};
if(vErrors === null){
vErrors = [err160];
}
else {
vErrors.push(err160);
}
errors++;
}
if(data.triage_summary === undefined){
const err161 = {instancePath,schemaPath:"#/dependentSchemas/action/allOf/0/then/required",keyword:"required",params:{missingProperty: "triage_summary"},message:"must have required property '"+"triage_summary"+"'",schema:schema31.dependentSchemas.action.allOf[0].then.required,parentSchema:schema31.dependentSchemas.action.allOf[0].then,data};
if(vErrors === null){
vErrors = [err161];
}
else {
vErrors.push(err161);
}
errors++;
}
}
var _valid1 = _errs139 === errors;
valid50 = _valid1;
}
if(!valid50){
const err162 = {instancePath,schemaPath:"#/dependentSchemas/action/allOf/0/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema",schema:schema31.dependentSchemas.action.allOf[0].if,parentSchema:schema31.dependentSchemas.action.allOf[0],data};
if(vErrors === null){
vErrors = [err162];
}
else {
vErrors.push(err162);
}
errors++;
}
const _errs141 = errors;
let valid52 = true;
const _errs142 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
let missing1;
if((data.action === undefined) && (missing1 = "action")){
const err163 = {};
if(vErrors === null){
vErrors = [err163];
}
else {
vErrors.push(err163);
}
errors++;
}
else {
if(data.action !== undefined){
if("insufficient" !== data.action){
const err164 = {};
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
}
var _valid2 = _errs142 === errors;
errors = _errs141;
if(vErrors !== null){
if(_errs141){
vErrors.length = _errs141;
}
else {
vErrors = null;
}
}
if(_valid2){
const _errs144 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.clarity_scores === undefined){
const err165 = {instancePath,schemaPath:"#/dependentSchemas/action/allOf/1/then/required",keyword:"required",params:{missingProperty: "clarity_scores"},message:"must have required property '"+"clarity_scores"+"'",schema:schema31.dependentSchemas.action.allOf[1].then.required,parentSchema:schema31.dependentSchemas.action.allOf[1].then,data};
if(vErrors === null){
vErrors = [err165];
}
else {
vErrors.push(err165);
}
errors++;
}
}
var _valid2 = _errs144 === errors;
valid52 = _valid2;
}
if(!valid52){
const err166 = {instancePath,schemaPath:"#/dependentSchemas/action/allOf/1/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema",schema:schema31.dependentSchemas.action.allOf[1].if,parentSchema:schema31.dependentSchemas.action.allOf[1],data};
if(vErrors === null){
vErrors = [err166];
}
else {
vErrors.push(err166);
}
errors++;
}
const _errs146 = errors;
let valid54 = true;
const _errs147 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
let missing2;
if((data.action === undefined) && (missing2 = "action")){
const err167 = {};
if(vErrors === null){
vErrors = [err167];
}
else {
vErrors.push(err167);
}
errors++;
}
else {
if(data.action !== undefined){
if("duplicate" !== data.action){
const err168 = {};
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
}
var _valid3 = _errs147 === errors;
errors = _errs146;
if(vErrors !== null){
if(_errs146){
vErrors.length = _errs146;
}
else {
vErrors = null;
}
}
if(_valid3){
const _errs149 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.duplicate_of === undefined){
const err169 = {instancePath,schemaPath:"#/dependentSchemas/action/allOf/2/then/required",keyword:"required",params:{missingProperty: "duplicate_of"},message:"must have required property '"+"duplicate_of"+"'",schema:schema31.dependentSchemas.action.allOf[2].then.required,parentSchema:schema31.dependentSchemas.action.allOf[2].then,data};
if(vErrors === null){
vErrors = [err169];
}
else {
vErrors.push(err169);
}
errors++;
}
}
var _valid3 = _errs149 === errors;
valid54 = _valid3;
}
if(!valid54){
const err170 = {instancePath,schemaPath:"#/dependentSchemas/action/allOf/2/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema",schema:schema31.dependentSchemas.action.allOf[2].if,parentSchema:schema31.dependentSchemas.action.allOf[2],data};
if(vErrors === null){
vErrors = [err170];
}
else {
vErrors.push(err170);
}
errors++;
}
const _errs151 = errors;
let valid56 = true;
const _errs152 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
let missing3;
if((data.action === undefined) && (missing3 = "action")){
const err171 = {};
if(vErrors === null){
vErrors = [err171];
}
else {
vErrors.push(err171);
}
errors++;
}
else {
if(data.action !== undefined){
if("in-progress" !== data.action){
const err172 = {};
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
}
var _valid4 = _errs152 === errors;
errors = _errs151;
if(vErrors !== null){
if(_errs151){
vErrors.length = _errs151;
}
else {
vErrors = null;
}
}
if(_valid4){
const _errs154 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.pull_requests === undefined){
const err173 = {instancePath,schemaPath:"#/dependentSchemas/action/allOf/3/then/required",keyword:"required",params:{missingProperty: "pull_requests"},message:"must have required property '"+"pull_requests"+"'",schema:schema31.dependentSchemas.action.allOf[3].then.required,parentSchema:schema31.dependentSchemas.action.allOf[3].then,data};
if(vErrors === null){
vErrors = [err173];
}
else {
vErrors.push(err173);
}
errors++;
}
}
var _valid4 = _errs154 === errors;
valid56 = _valid4;
}
if(!valid56){
const err174 = {instancePath,schemaPath:"#/dependentSchemas/action/allOf/3/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema",schema:schema31.dependentSchemas.action.allOf[3].if,parentSchema:schema31.dependentSchemas.action.allOf[3],data};
if(vErrors === null){
vErrors = [err174];
}
else {
vErrors.push(err174);
}
errors++;
}
const _errs156 = errors;
let valid58 = true;
const _errs157 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
let missing4;
if((data.action === undefined) && (missing4 = "action")){
const err175 = {};
if(vErrors === null){
vErrors = [err175];
}
else {
vErrors.push(err175);
}
errors++;
}
else {
if(data.action !== undefined){
if("prerequisites" !== data.action){
const err176 = {};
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
}
var _valid5 = _errs157 === errors;
errors = _errs156;
if(vErrors !== null){
if(_errs156){
vErrors.length = _errs156;
}
else {
vErrors = null;
}
}
if(_valid5){
const _errs159 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.prerequisites === undefined){
const err177 = {instancePath,schemaPath:"#/dependentSchemas/action/allOf/4/then/required",keyword:"required",params:{missingProperty: "prerequisites"},message:"must have required property '"+"prerequisites"+"'",schema:schema31.dependentSchemas.action.allOf[4].then.required,parentSchema:schema31.dependentSchemas.action.allOf[4].then,data};
if(vErrors === null){
vErrors = [err177];
}
else {
vErrors.push(err177);
}
errors++;
}
}
var _valid5 = _errs159 === errors;
valid58 = _valid5;
}
if(!valid58){
const err178 = {instancePath,schemaPath:"#/dependentSchemas/action/allOf/4/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema",schema:schema31.dependentSchemas.action.allOf[4].if,parentSchema:schema31.dependentSchemas.action.allOf[4],data};
if(vErrors === null){
vErrors = [err178];
}
else {
vErrors.push(err178);
}
errors++;
}
const _errs161 = errors;
let valid60 = true;
const _errs162 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
let missing5;
if((data.action === undefined) && (missing5 = "action")){
const err179 = {};
if(vErrors === null){
vErrors = [err179];
}
else {
vErrors.push(err179);
}
errors++;
}
else {
if(data.action !== undefined){
if("split" !== data.action){
const err180 = {};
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
}
var _valid6 = _errs162 === errors;
errors = _errs161;
if(vErrors !== null){
if(_errs161){
vErrors.length = _errs161;
}
else {
vErrors = null;
}
}
if(_valid6){
const _errs164 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.sub_issues === undefined){
const err181 = {instancePath,schemaPath:"#/dependentSchemas/action/allOf/5/then/required",keyword:"required",params:{missingProperty: "sub_issues"},message:"must have required property '"+"sub_issues"+"'",schema:schema31.dependentSchemas.action.allOf[5].then.required,parentSchema:schema31.dependentSchemas.action.allOf[5].then,data};
if(vErrors === null){
vErrors = [err181];
}
else {
vErrors.push(err181);
}
errors++;
}
}
var _valid6 = _errs164 === errors;
valid60 = _valid6;
}
if(!valid60){
const err182 = {instancePath,schemaPath:"#/dependentSchemas/action/allOf/5/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema",schema:schema31.dependentSchemas.action.allOf[5].if,parentSchema:schema31.dependentSchemas.action.allOf[5],data};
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
const err183 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err183];
}
else {
vErrors.push(err183);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
