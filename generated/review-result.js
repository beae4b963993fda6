// Generated from builtin/schemas/review-result.schema.json by `npm run generate`.
import ucs2length from 'ajv/dist/runtime/ucs2length.js';
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"ReviewResult","description":"What the review agent concluded. The host locates the findings, settles the verdict and writes the comment.","type":"object","additionalProperties":false,"required":["action"],"properties":{"action":{"enum":["approve","request-changes","comment","reject","failure"]},"summary":{"description":"The overall judgement, without the findings.","type":"string","maxLength":2000},"findings":{"type":"array","maxItems":50,"items":{"$ref":"#/$defs/finding"}},"reason":{"enum":["tool-failure","missing-context","ambiguous-findings","token-limit","time-budget"]},"risk_assessment":{"title":"RiskAssessment","type":"object","additionalProperties":false,"required":["score","rationale"],"properties":{"score":{"type":"integer","minimum":1,"maximum":5},"rationale":{"type":"string","minLength":1,"maxLength":2000},"level":{"description":"Not used: the level follows from the score.","enum":["low","moderate","elevated","high","critical"]},"tier1_signals":{"$ref":"#/$defs/signals"},"tier2_signals":{"$ref":"#/$defs/signals"},"tier3_signals":{"$ref":"#/$defs/signals"}}},"label_actions":{"type":"object","additionalProperties":false,"required":["reason","actions"],"properties":{"reason":{"type":"string","minLength":1},"actions":{"type":"array","minItems":1,"maxItems":20,"items":{"type":"object","additionalProperties":false,"required":["action","label"],"properties":{"action":{"enum":["add","remove"]},"label":{"type":"string","pattern":"^[a-zA-Z0-9._/: +-]+$"}}}}}},"body":{"description":"Stands in for the summary when there is neither a summary nor a finding.","type":"string"},"pr_number":{"description":"Not used: the host knows the pull request.","type":"integer"},"repo":{"description":"Not used: the host knows the repository.","type":"string"},"head_sha":{"description":"Not used: the host knows the commit.","type":"string"}},"allOf":[{"if":{"required":["action"],"properties":{"action":{"enum":["request-changes","reject"]}}},"then":{"required":["findings"],"properties":{"findings":{"type":"array","minItems":1}}}},{"if":{"required":["action"],"properties":{"action":{"const":"failure"}}},"then":{"required":["reason"]}}],"$defs":{"finding":{"title":"ReportedFinding","type":"object","additionalProperties":false,"required":["severity","category","file","quote","description"],"properties":{"id":{"description":"The id of the earlier finding that this one repeats.","type":"string","maxLength":64},"severity":{"enum":["info","low","medium","high","critical"]},"category":{"type":"string","minLength":1,"maxLength":60},"title":{"type":"string","maxLength":120},"file":{"type":"string","maxLength":1024,"pattern":"^[^\\u0000]+$"},"line":{"type":"integer","minimum":1},"quote":{"description":"Consecutive lines from the file or from its removed lines. For a changed file as a whole, its path.","type":"string","maxLength":2000,"pattern":"\\S"},"description":{"type":"string","minLength":1,"maxLength":8000},"remediation":{"type":"string","maxLength":4000},"actionable":{"description":"Not used.","type":"boolean"}}},"signals":{"type":"array","maxItems":20,"items":{"type":"object","additionalProperties":false,"required":["dimension","value"],"properties":{"dimension":{"type":"string"},"value":{"type":["string","number","boolean"]}}}}}};
const schema32 = {"title":"ReportedFinding","type":"object","additionalProperties":false,"required":["severity","category","file","quote","description"],"properties":{"id":{"description":"The id of the earlier finding that this one repeats.","type":"string","maxLength":64},"severity":{"enum":["info","low","medium","high","critical"]},"category":{"type":"string","minLength":1,"maxLength":60},"title":{"type":"string","maxLength":120},"file":{"type":"string","maxLength":1024,"pattern":"^[^\\u0000]+$"},"line":{"type":"integer","minimum":1},"quote":{"description":"Consecutive lines from the file or from its removed lines. For a changed file as a whole, its path.","type":"string","maxLength":2000,"pattern":"\\S"},"description":{"type":"string","minLength":1,"maxLength":8000},"remediation":{"type":"string","maxLength":4000},"actionable":{"description":"Not used.","type":"boolean"}}};
const schema33 = {"type":"array","maxItems":20,"items":{"type":"object","additionalProperties":false,"required":["dimension","value"],"properties":{"dimension":{"type":"string"},"value":{"type":["string","number","boolean"]}}}};
const emptyObj0 = Object.create(null);
const func1 = Object.prototype.hasOwnProperty;
const func2 = (ucs2length.default ?? ucs2length);
const pattern4 = new RegExp("^[^\\u0000]+$", "u");
const pattern5 = new RegExp("\\S", "u");
const pattern6 = new RegExp("^[a-zA-Z0-9._/: +-]+$", "u");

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
const _errs2 = errors;
let valid1 = true;
const _errs3 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.action === undefined) && (missing0 = "action")){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
else {
if(data.action !== undefined){
let data0 = data.action;
if(!((data0 === "request-changes") || (data0 === "reject"))){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
}
}
var _valid0 = _errs3 === errors;
errors = _errs2;
if(vErrors !== null){
if(_errs2){
vErrors.length = _errs2;
}
else {
vErrors = null;
}
}
if(_valid0){
const _errs5 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.findings === undefined){
const err2 = {instancePath,schemaPath:"#/allOf/0/then/required",keyword:"required",params:{missingProperty: "findings"},message:"must have required property '"+"findings"+"'",schema:schema31.allOf[0].then.required,parentSchema:schema31.allOf[0].then,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.findings !== undefined){
let data1 = data.findings;
if(Array.isArray(data1)){
if(data1.length < 1){
const err3 = {instancePath:instancePath+"/findings",schemaPath:"#/allOf/0/then/properties/findings/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema31.allOf[0].then.properties.findings,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/findings",schemaPath:"#/allOf/0/then/properties/findings/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.allOf[0].then.properties.findings.type,parentSchema:schema31.allOf[0].then.properties.findings,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
}
var _valid0 = _errs5 === errors;
valid1 = _valid0;
if(valid1){
var props0 = Object.create(emptyObj0);
props0.findings = true;
props0.action = true;
}
}
if(!valid1){
const err5 = {instancePath,schemaPath:"#/allOf/0/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema",schema:schema31.allOf[0].if,parentSchema:schema31.allOf[0],data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
const _errs9 = errors;
let valid4 = true;
const _errs10 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
let missing1;
if((data.action === undefined) && (missing1 = "action")){
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
else {
if(data.action !== undefined){
if("failure" !== data.action){
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
}
}
var _valid1 = _errs10 === errors;
errors = _errs9;
if(vErrors !== null){
if(_errs9){
vErrors.length = _errs9;
}
else {
vErrors = null;
}
}
if(_valid1){
const _errs12 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.reason === undefined){
const err8 = {instancePath,schemaPath:"#/allOf/1/then/required",keyword:"required",params:{missingProperty: "reason"},message:"must have required property '"+"reason"+"'",schema:schema31.allOf[1].then.required,parentSchema:schema31.allOf[1].then,data};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
var _valid1 = _errs12 === errors;
valid4 = _valid1;
}
if(!valid4){
const err9 = {instancePath,schemaPath:"#/allOf/1/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema",schema:schema31.allOf[1].if,parentSchema:schema31.allOf[1],data};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(props0 !== true){
props0 = props0 || Object.create(emptyObj0);
props0.action = true;
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.action === undefined){
const err10 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "action"},message:"must have required property '"+"action"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
for(const key0 in data){
if(!(func1.call(schema31.properties, key0))){
const err11 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data.action !== undefined){
let data3 = data.action;
if(!(((((data3 === "approve") || (data3 === "request-changes")) || (data3 === "comment")) || (data3 === "reject")) || (data3 === "failure"))){
const err12 = {instancePath:instancePath+"/action",schemaPath:"#/properties/action/enum",keyword:"enum",params:{allowedValues: schema31.properties.action.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.action.enum,parentSchema:schema31.properties.action,data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data.summary !== undefined){
let data4 = data.summary;
if(typeof data4 === "string"){
if(func2(data4) > 2000){
const err13 = {instancePath:instancePath+"/summary",schemaPath:"#/properties/summary/maxLength",keyword:"maxLength",params:{limit: 2000},message:"must NOT have more than 2000 characters",schema:2000,parentSchema:schema31.properties.summary,data:data4};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/summary",schemaPath:"#/properties/summary/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.summary.type,parentSchema:schema31.properties.summary,data:data4};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data.findings !== undefined){
let data5 = data.findings;
if(Array.isArray(data5)){
if(data5.length > 50){
const err15 = {instancePath:instancePath+"/findings",schemaPath:"#/properties/findings/maxItems",keyword:"maxItems",params:{limit: 50},message:"must NOT have more than 50 items",schema:50,parentSchema:schema31.properties.findings,data:data5};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
const len0 = data5.length;
for(let i0=0; i0<len0; i0++){
let data6 = data5[i0];
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
if(data6.severity === undefined){
const err16 = {instancePath:instancePath+"/findings/" + i0,schemaPath:"#/$defs/finding/required",keyword:"required",params:{missingProperty: "severity"},message:"must have required property '"+"severity"+"'",schema:schema32.required,parentSchema:schema32,data:data6};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
if(data6.category === undefined){
const err17 = {instancePath:instancePath+"/findings/" + i0,schemaPath:"#/$defs/finding/required",keyword:"required",params:{missingProperty: "category"},message:"must have required property '"+"category"+"'",schema:schema32.required,parentSchema:schema32,data:data6};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data6.file === undefined){
const err18 = {instancePath:instancePath+"/findings/" + i0,schemaPath:"#/$defs/finding/required",keyword:"required",params:{missingProperty: "file"},message:"must have required property '"+"file"+"'",schema:schema32.required,parentSchema:schema32,data:data6};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if(data6.quote === undefined){
const err19 = {instancePath:instancePath+"/findings/" + i0,schemaPath:"#/$defs/finding/required",keyword:"required",params:{missingProperty: "quote"},message:"must have required property '"+"quote"+"'",schema:schema32.required,parentSchema:schema32,data:data6};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if(data6.description === undefined){
const err20 = {instancePath:instancePath+"/findings/" + i0,schemaPath:"#/$defs/finding/required",keyword:"required",params:{missingProperty: "description"},message:"must have required property '"+"description"+"'",schema:schema32.required,parentSchema:schema32,data:data6};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
for(const key1 in data6){
if(!(func1.call(schema32.properties, key1))){
const err21 = {instancePath:instancePath+"/findings/" + i0,schemaPath:"#/$defs/finding/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema32,data:data6};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
if(data6.id !== undefined){
let data7 = data6.id;
if(typeof data7 === "string"){
if(func2(data7) > 64){
const err22 = {instancePath:instancePath+"/findings/" + i0+"/id",schemaPath:"#/$defs/finding/properties/id/maxLength",keyword:"maxLength",params:{limit: 64},message:"must NOT have more than 64 characters",schema:64,parentSchema:schema32.properties.id,data:data7};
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
const err23 = {instancePath:instancePath+"/findings/" + i0+"/id",schemaPath:"#/$defs/finding/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.id.type,parentSchema:schema32.properties.id,data:data7};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data6.severity !== undefined){
let data8 = data6.severity;
if(!(((((data8 === "info") || (data8 === "low")) || (data8 === "medium")) || (data8 === "high")) || (data8 === "critical"))){
const err24 = {instancePath:instancePath+"/findings/" + i0+"/severity",schemaPath:"#/$defs/finding/properties/severity/enum",keyword:"enum",params:{allowedValues: schema32.properties.severity.enum},message:"must be equal to one of the allowed values",schema:schema32.properties.severity.enum,parentSchema:schema32.properties.severity,data:data8};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
if(data6.category !== undefined){
let data9 = data6.category;
if(typeof data9 === "string"){
if(func2(data9) > 60){
const err25 = {instancePath:instancePath+"/findings/" + i0+"/category",schemaPath:"#/$defs/finding/properties/category/maxLength",keyword:"maxLength",params:{limit: 60},message:"must NOT have more than 60 characters",schema:60,parentSchema:schema32.properties.category,data:data9};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
if(func2(data9) < 1){
const err26 = {instancePath:instancePath+"/findings/" + i0+"/category",schemaPath:"#/$defs/finding/properties/category/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema32.properties.category,data:data9};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
else {
const err27 = {instancePath:instancePath+"/findings/" + i0+"/category",schemaPath:"#/$defs/finding/properties/category/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.category.type,parentSchema:schema32.properties.category,data:data9};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data6.title !== undefined){
let data10 = data6.title;
if(typeof data10 === "string"){
if(func2(data10) > 120){
const err28 = {instancePath:instancePath+"/findings/" + i0+"/title",schemaPath:"#/$defs/finding/properties/title/maxLength",keyword:"maxLength",params:{limit: 120},message:"must NOT have more than 120 characters",schema:120,parentSchema:schema32.properties.title,data:data10};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
else {
const err29 = {instancePath:instancePath+"/findings/" + i0+"/title",schemaPath:"#/$defs/finding/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.title.type,parentSchema:schema32.properties.title,data:data10};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
if(data6.file !== undefined){
let data11 = data6.file;
if(typeof data11 === "string"){
if(func2(data11) > 1024){
const err30 = {instancePath:instancePath+"/findings/" + i0+"/file",schemaPath:"#/$defs/finding/properties/file/maxLength",keyword:"maxLength",params:{limit: 1024},message:"must NOT have more than 1024 characters",schema:1024,parentSchema:schema32.properties.file,data:data11};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
if(!pattern4.test(data11)){
const err31 = {instancePath:instancePath+"/findings/" + i0+"/file",schemaPath:"#/$defs/finding/properties/file/pattern",keyword:"pattern",params:{pattern: "^[^\\u0000]+$"},message:"must match pattern \""+"^[^\\u0000]+$"+"\"",schema:"^[^\\u0000]+$",parentSchema:schema32.properties.file,data:data11};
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
const err32 = {instancePath:instancePath+"/findings/" + i0+"/file",schemaPath:"#/$defs/finding/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.file.type,parentSchema:schema32.properties.file,data:data11};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
if(data6.line !== undefined){
let data12 = data6.line;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
const err33 = {instancePath:instancePath+"/findings/" + i0+"/line",schemaPath:"#/$defs/finding/properties/line/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema32.properties.line.type,parentSchema:schema32.properties.line,data:data12};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 < 1 || isNaN(data12)){
const err34 = {instancePath:instancePath+"/findings/" + i0+"/line",schemaPath:"#/$defs/finding/properties/line/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema32.properties.line,data:data12};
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
if(data6.quote !== undefined){
let data13 = data6.quote;
if(typeof data13 === "string"){
if(func2(data13) > 2000){
const err35 = {instancePath:instancePath+"/findings/" + i0+"/quote",schemaPath:"#/$defs/finding/properties/quote/maxLength",keyword:"maxLength",params:{limit: 2000},message:"must NOT have more than 2000 characters",schema:2000,parentSchema:schema32.properties.quote,data:data13};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
if(!pattern5.test(data13)){
const err36 = {instancePath:instancePath+"/findings/" + i0+"/quote",schemaPath:"#/$defs/finding/properties/quote/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\"",schema:"\\S",parentSchema:schema32.properties.quote,data:data13};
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
const err37 = {instancePath:instancePath+"/findings/" + i0+"/quote",schemaPath:"#/$defs/finding/properties/quote/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.quote.type,parentSchema:schema32.properties.quote,data:data13};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
if(data6.description !== undefined){
let data14 = data6.description;
if(typeof data14 === "string"){
if(func2(data14) > 8000){
const err38 = {instancePath:instancePath+"/findings/" + i0+"/description",schemaPath:"#/$defs/finding/properties/description/maxLength",keyword:"maxLength",params:{limit: 8000},message:"must NOT have more than 8000 characters",schema:8000,parentSchema:schema32.properties.description,data:data14};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
if(func2(data14) < 1){
const err39 = {instancePath:instancePath+"/findings/" + i0+"/description",schemaPath:"#/$defs/finding/properties/description/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema32.properties.description,data:data14};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
else {
const err40 = {instancePath:instancePath+"/findings/" + i0+"/description",schemaPath:"#/$defs/finding/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.description.type,parentSchema:schema32.properties.description,data:data14};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
if(data6.remediation !== undefined){
let data15 = data6.remediation;
if(typeof data15 === "string"){
if(func2(data15) > 4000){
const err41 = {instancePath:instancePath+"/findings/" + i0+"/remediation",schemaPath:"#/$defs/finding/properties/remediation/maxLength",keyword:"maxLength",params:{limit: 4000},message:"must NOT have more than 4000 characters",schema:4000,parentSchema:schema32.properties.remediation,data:data15};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
else {
const err42 = {instancePath:instancePath+"/findings/" + i0+"/remediation",schemaPath:"#/$defs/finding/properties/remediation/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.remediation.type,parentSchema:schema32.properties.remediation,data:data15};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
if(data6.actionable !== undefined){
let data16 = data6.actionable;
if(typeof data16 !== "boolean"){
const err43 = {instancePath:instancePath+"/findings/" + i0+"/actionable",schemaPath:"#/$defs/finding/properties/actionable/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema32.properties.actionable.type,parentSchema:schema32.properties.actionable,data:data16};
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
const err44 = {instancePath:instancePath+"/findings/" + i0,schemaPath:"#/$defs/finding/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema32.type,parentSchema:schema32,data:data6};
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
else {
const err45 = {instancePath:instancePath+"/findings",schemaPath:"#/properties/findings/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.findings.type,parentSchema:schema31.properties.findings,data:data5};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
}
if(data.reason !== undefined){
let data17 = data.reason;
if(!(((((data17 === "tool-failure") || (data17 === "missing-context")) || (data17 === "ambiguous-findings")) || (data17 === "token-limit")) || (data17 === "time-budget"))){
const err46 = {instancePath:instancePath+"/reason",schemaPath:"#/properties/reason/enum",keyword:"enum",params:{allowedValues: schema31.properties.reason.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.reason.enum,parentSchema:schema31.properties.reason,data:data17};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
if(data.risk_assessment !== undefined){
let data18 = data.risk_assessment;
if(data18 && typeof data18 == "object" && !Array.isArray(data18)){
if(data18.score === undefined){
const err47 = {instancePath:instancePath+"/risk_assessment",schemaPath:"#/properties/risk_assessment/required",keyword:"required",params:{missingProperty: "score"},message:"must have required property '"+"score"+"'",schema:schema31.properties.risk_assessment.required,parentSchema:schema31.properties.risk_assessment,data:data18};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
if(data18.rationale === undefined){
const err48 = {instancePath:instancePath+"/risk_assessment",schemaPath:"#/properties/risk_assessment/required",keyword:"required",params:{missingProperty: "rationale"},message:"must have required property '"+"rationale"+"'",schema:schema31.properties.risk_assessment.required,parentSchema:schema31.properties.risk_assessment,data:data18};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
for(const key2 in data18){
if(!((((((key2 === "score") || (key2 === "rationale")) || (key2 === "level")) || (key2 === "tier1_signals")) || (key2 === "tier2_signals")) || (key2 === "tier3_signals"))){
const err49 = {instancePath:instancePath+"/risk_assessment",schemaPath:"#/properties/risk_assessment/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.risk_assessment,data:data18};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
if(data18.score !== undefined){
let data19 = data18.score;
if(!(((typeof data19 == "number") && (!(data19 % 1) && !isNaN(data19))) && (isFinite(data19)))){
const err50 = {instancePath:instancePath+"/risk_assessment/score",schemaPath:"#/properties/risk_assessment/properties/score/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.risk_assessment.properties.score.type,parentSchema:schema31.properties.risk_assessment.properties.score,data:data19};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
if((typeof data19 == "number") && (isFinite(data19))){
if(data19 > 5 || isNaN(data19)){
const err51 = {instancePath:instancePath+"/risk_assessment/score",schemaPath:"#/properties/risk_assessment/properties/score/maximum",keyword:"maximum",params:{comparison: "<=", limit: 5},message:"must be <= 5",schema:5,parentSchema:schema31.properties.risk_assessment.properties.score,data:data19};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
if(data19 < 1 || isNaN(data19)){
const err52 = {instancePath:instancePath+"/risk_assessment/score",schemaPath:"#/properties/risk_assessment/properties/score/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema31.properties.risk_assessment.properties.score,data:data19};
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
if(data18.rationale !== undefined){
let data20 = data18.rationale;
if(typeof data20 === "string"){
if(func2(data20) > 2000){
const err53 = {instancePath:instancePath+"/risk_assessment/rationale",schemaPath:"#/properties/risk_assessment/properties/rationale/maxLength",keyword:"maxLength",params:{limit: 2000},message:"must NOT have more than 2000 characters",schema:2000,parentSchema:schema31.properties.risk_assessment.properties.rationale,data:data20};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
if(func2(data20) < 1){
const err54 = {instancePath:instancePath+"/risk_assessment/rationale",schemaPath:"#/properties/risk_assessment/properties/rationale/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.risk_assessment.properties.rationale,data:data20};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
}
else {
const err55 = {instancePath:instancePath+"/risk_assessment/rationale",schemaPath:"#/properties/risk_assessment/properties/rationale/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.risk_assessment.properties.rationale.type,parentSchema:schema31.properties.risk_assessment.properties.rationale,data:data20};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
}
if(data18.level !== undefined){
let data21 = data18.level;
if(!(((((data21 === "low") || (data21 === "moderate")) || (data21 === "elevated")) || (data21 === "high")) || (data21 === "critical"))){
const err56 = {instancePath:instancePath+"/risk_assessment/level",schemaPath:"#/properties/risk_assessment/properties/level/enum",keyword:"enum",params:{allowedValues: schema31.properties.risk_assessment.properties.level.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.risk_assessment.properties.level.enum,parentSchema:schema31.properties.risk_assessment.properties.level,data:data21};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
}
if(data18.tier1_signals !== undefined){
let data22 = data18.tier1_signals;
if(Array.isArray(data22)){
if(data22.length > 20){
const err57 = {instancePath:instancePath+"/risk_assessment/tier1_signals",schemaPath:"#/$defs/signals/maxItems",keyword:"maxItems",params:{limit: 20},message:"must NOT have more than 20 items",schema:20,parentSchema:schema33,data:data22};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
const len1 = data22.length;
for(let i1=0; i1<len1; i1++){
let data23 = data22[i1];
if(data23 && typeof data23 == "object" && !Array.isArray(data23)){
if(data23.dimension === undefined){
const err58 = {instancePath:instancePath+"/risk_assessment/tier1_signals/" + i1,schemaPath:"#/$defs/signals/items/required",keyword:"required",params:{missingProperty: "dimension"},message:"must have required property '"+"dimension"+"'",schema:schema33.items.required,parentSchema:schema33.items,data:data23};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
if(data23.value === undefined){
const err59 = {instancePath:instancePath+"/risk_assessment/tier1_signals/" + i1,schemaPath:"#/$defs/signals/items/required",keyword:"required",params:{missingProperty: "value"},message:"must have required property '"+"value"+"'",schema:schema33.items.required,parentSchema:schema33.items,data:data23};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
for(const key3 in data23){
if(!((key3 === "dimension") || (key3 === "value"))){
const err60 = {instancePath:instancePath+"/risk_assessment/tier1_signals/" + i1,schemaPath:"#/$defs/signals/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema33.items,data:data23};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
}
if(data23.dimension !== undefined){
let data24 = data23.dimension;
if(typeof data24 !== "string"){
const err61 = {instancePath:instancePath+"/risk_assessment/tier1_signals/" + i1+"/dimension",schemaPath:"#/$defs/signals/items/properties/dimension/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.items.properties.dimension.type,parentSchema:schema33.items.properties.dimension,data:data24};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
}
if(data23.value !== undefined){
let data25 = data23.value;
if(((typeof data25 !== "string") && (!((typeof data25 == "number") && (isFinite(data25))))) && (typeof data25 !== "boolean")){
const err62 = {instancePath:instancePath+"/risk_assessment/tier1_signals/" + i1+"/value",schemaPath:"#/$defs/signals/items/properties/value/type",keyword:"type",params:{type: schema33.items.properties.value.type},message:"must be string,number,boolean",schema:schema33.items.properties.value.type,parentSchema:schema33.items.properties.value,data:data25};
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
const err63 = {instancePath:instancePath+"/risk_assessment/tier1_signals/" + i1,schemaPath:"#/$defs/signals/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema33.items.type,parentSchema:schema33.items,data:data23};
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
const err64 = {instancePath:instancePath+"/risk_assessment/tier1_signals",schemaPath:"#/$defs/signals/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema33.type,parentSchema:schema33,data:data22};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
}
if(data18.tier2_signals !== undefined){
let data26 = data18.tier2_signals;
if(Array.isArray(data26)){
if(data26.length > 20){
const err65 = {instancePath:instancePath+"/risk_assessment/tier2_signals",schemaPath:"#/$defs/signals/maxItems",keyword:"maxItems",params:{limit: 20},message:"must NOT have more than 20 items",schema:20,parentSchema:schema33,data:data26};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
const len2 = data26.length;
for(let i2=0; i2<len2; i2++){
let data27 = data26[i2];
if(data27 && typeof data27 == "object" && !Array.isArray(data27)){
if(data27.dimension === undefined){
const err66 = {instancePath:instancePath+"/risk_assessment/tier2_signals/" + i2,schemaPath:"#/$defs/signals/items/required",keyword:"required",params:{missingProperty: "dimension"},message:"must have required property '"+"dimension"+"'",schema:schema33.items.required,parentSchema:schema33.items,data:data27};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
if(data27.value === undefined){
const err67 = {instancePath:instancePath+"/risk_assessment/tier2_signals/" + i2,schemaPath:"#/$defs/signals/items/required",keyword:"required",params:{missingProperty: "value"},message:"must have required property '"+"value"+"'",schema:schema33.items.required,parentSchema:schema33.items,data:data27};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
for(const key4 in data27){
if(!((key4 === "dimension") || (key4 === "value"))){
const err68 = {instancePath:instancePath+"/risk_assessment/tier2_signals/" + i2,schemaPath:"#/$defs/signals/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties",schema:false,parentSchema:schema33.items,data:data27};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
}
if(data27.dimension !== undefined){
let data28 = data27.dimension;
if(typeof data28 !== "string"){
const err69 = {instancePath:instancePath+"/risk_assessment/tier2_signals/" + i2+"/dimension",schemaPath:"#/$defs/signals/items/properties/dimension/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.items.properties.dimension.type,parentSchema:schema33.items.properties.dimension,data:data28};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
}
if(data27.value !== undefined){
let data29 = data27.value;
if(((typeof data29 !== "string") && (!((typeof data29 == "number") && (isFinite(data29))))) && (typeof data29 !== "boolean")){
const err70 = {instancePath:instancePath+"/risk_assessment/tier2_signals/" + i2+"/value",schemaPath:"#/$defs/signals/items/properties/value/type",keyword:"type",params:{type: schema33.items.properties.value.type},message:"must be string,number,boolean",schema:schema33.items.properties.value.type,parentSchema:schema33.items.properties.value,data:data29};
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
const err71 = {instancePath:instancePath+"/risk_assessment/tier2_signals/" + i2,schemaPath:"#/$defs/signals/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema33.items.type,parentSchema:schema33.items,data:data27};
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
const err72 = {instancePath:instancePath+"/risk_assessment/tier2_signals",schemaPath:"#/$defs/signals/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema33.type,parentSchema:schema33,data:data26};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
}
if(data18.tier3_signals !== undefined){
let data30 = data18.tier3_signals;
if(Array.isArray(data30)){
if(data30.length > 20){
const err73 = {instancePath:instancePath+"/risk_assessment/tier3_signals",schemaPath:"#/$defs/signals/maxItems",keyword:"maxItems",params:{limit: 20},message:"must NOT have more than 20 items",schema:20,parentSchema:schema33,data:data30};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
const len3 = data30.length;
for(let i3=0; i3<len3; i3++){
let data31 = data30[i3];
if(data31 && typeof data31 == "object" && !Array.isArray(data31)){
if(data31.dimension === undefined){
const err74 = {instancePath:instancePath+"/risk_assessment/tier3_signals/" + i3,schemaPath:"#/$defs/signals/items/required",keyword:"required",params:{missingProperty: "dimension"},message:"must have required property '"+"dimension"+"'",schema:schema33.items.required,parentSchema:schema33.items,data:data31};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
if(data31.value === undefined){
const err75 = {instancePath:instancePath+"/risk_assessment/tier3_signals/" + i3,schemaPath:"#/$defs/signals/items/required",keyword:"required",params:{missingProperty: "value"},message:"must have required property '"+"value"+"'",schema:schema33.items.required,parentSchema:schema33.items,data:data31};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
for(const key5 in data31){
if(!((key5 === "dimension") || (key5 === "value"))){
const err76 = {instancePath:instancePath+"/risk_assessment/tier3_signals/" + i3,schemaPath:"#/$defs/signals/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties",schema:false,parentSchema:schema33.items,data:data31};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
}
if(data31.dimension !== undefined){
let data32 = data31.dimension;
if(typeof data32 !== "string"){
const err77 = {instancePath:instancePath+"/risk_assessment/tier3_signals/" + i3+"/dimension",schemaPath:"#/$defs/signals/items/properties/dimension/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.items.properties.dimension.type,parentSchema:schema33.items.properties.dimension,data:data32};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
}
if(data31.value !== undefined){
let data33 = data31.value;
if(((typeof data33 !== "string") && (!((typeof data33 == "number") && (isFinite(data33))))) && (typeof data33 !== "boolean")){
const err78 = {instancePath:instancePath+"/risk_assessment/tier3_signals/" + i3+"/value",schemaPath:"#/$defs/signals/items/properties/value/type",keyword:"type",params:{type: schema33.items.properties.value.type},message:"must be string,number,boolean",schema:schema33.items.properties.value.type,parentSchema:schema33.items.properties.value,data:data33};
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
const err79 = {instancePath:instancePath+"/risk_assessment/tier3_signals/" + i3,schemaPath:"#/$defs/signals/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema33.items.type,parentSchema:schema33.items,data:data31};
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
const err80 = {instancePath:instancePath+"/risk_assessment/tier3_signals",schemaPath:"#/$defs/signals/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema33.type,parentSchema:schema33,data:data30};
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
const err81 = {instancePath:instancePath+"/risk_assessment",schemaPath:"#/properties/risk_assessment/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.risk_assessment.type,parentSchema:schema31.properties.risk_assessment,data:data18};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
}
if(data.label_actions !== undefined){
let data34 = data.label_actions;
if(data34 && typeof data34 == "object" && !Array.isArray(data34)){
if(data34.reason === undefined){
const err82 = {instancePath:instancePath+"/label_actions",schemaPath:"#/properties/label_actions/required",keyword:"required",params:{missingProperty: "reason"},message:"must have required property '"+"reason"+"'",schema:schema31.properties.label_actions.required,parentSchema:schema31.properties.label_actions,data:data34};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
if(data34.actions === undefined){
const err83 = {instancePath:instancePath+"/label_actions",schemaPath:"#/properties/label_actions/required",keyword:"required",params:{missingProperty: "actions"},message:"must have required property '"+"actions"+"'",schema:schema31.properties.label_actions.required,parentSchema:schema31.properties.label_actions,data:data34};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
for(const key6 in data34){
if(!((key6 === "reason") || (key6 === "actions"))){
const err84 = {instancePath:instancePath+"/label_actions",schemaPath:"#/properties/label_actions/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.label_actions,data:data34};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
}
if(data34.reason !== undefined){
let data35 = data34.reason;
if(typeof data35 === "string"){
if(func2(data35) < 1){
const err85 = {instancePath:instancePath+"/label_actions/reason",schemaPath:"#/properties/label_actions/properties/reason/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.label_actions.properties.reason,data:data35};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
}
else {
const err86 = {instancePath:instancePath+"/label_actions/reason",schemaPath:"#/properties/label_actions/properties/reason/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.label_actions.properties.reason.type,parentSchema:schema31.properties.label_actions.properties.reason,data:data35};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
}
if(data34.actions !== undefined){
let data36 = data34.actions;
if(Array.isArray(data36)){
if(data36.length > 20){
const err87 = {instancePath:instancePath+"/label_actions/actions",schemaPath:"#/properties/label_actions/properties/actions/maxItems",keyword:"maxItems",params:{limit: 20},message:"must NOT have more than 20 items",schema:20,parentSchema:schema31.properties.label_actions.properties.actions,data:data36};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
if(data36.length < 1){
const err88 = {instancePath:instancePath+"/label_actions/actions",schemaPath:"#/properties/label_actions/properties/actions/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema31.properties.label_actions.properties.actions,data:data36};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
const len4 = data36.length;
for(let i4=0; i4<len4; i4++){
let data37 = data36[i4];
if(data37 && typeof data37 == "object" && !Array.isArray(data37)){
if(data37.action === undefined){
const err89 = {instancePath:instancePath+"/label_actions/actions/" + i4,schemaPath:"#/properties/label_actions/properties/actions/items/required",keyword:"required",params:{missingProperty: "action"},message:"must have required property '"+"action"+"'",schema:schema31.properties.label_actions.properties.actions.items.required,parentSchema:schema31.properties.label_actions.properties.actions.items,data:data37};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
if(data37.label === undefined){
const err90 = {instancePath:instancePath+"/label_actions/actions/" + i4,schemaPath:"#/properties/label_actions/properties/actions/items/required",keyword:"required",params:{missingProperty: "label"},message:"must have required property '"+"label"+"'",schema:schema31.properties.label_actions.properties.actions.items.required,parentSchema:schema31.properties.label_actions.properties.actions.items,data:data37};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
for(const key7 in data37){
if(!((key7 === "action") || (key7 === "label"))){
const err91 = {instancePath:instancePath+"/label_actions/actions/" + i4,schemaPath:"#/properties/label_actions/properties/actions/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.label_actions.properties.actions.items,data:data37};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
}
if(data37.action !== undefined){
let data38 = data37.action;
if(!((data38 === "add") || (data38 === "remove"))){
const err92 = {instancePath:instancePath+"/label_actions/actions/" + i4+"/action",schemaPath:"#/properties/label_actions/properties/actions/items/properties/action/enum",keyword:"enum",params:{allowedValues: schema31.properties.label_actions.properties.actions.items.properties.action.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.label_actions.properties.actions.items.properties.action.enum,parentSchema:schema31.properties.label_actions.properties.actions.items.properties.action,data:data38};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
}
if(data37.label !== undefined){
let data39 = data37.label;
if(typeof data39 === "string"){
if(!pattern6.test(data39)){
const err93 = {instancePath:instancePath+"/label_actions/actions/" + i4+"/label",schemaPath:"#/properties/label_actions/properties/actions/items/properties/label/pattern",keyword:"pattern",params:{pattern: "^[a-zA-Z0-9._/: +-]+$"},message:"must match pattern \""+"^[a-zA-Z0-9._/: +-]+$"+"\"",schema:"^[a-zA-Z0-9._/: +-]+$",parentSchema:schema31.properties.label_actions.properties.actions.items.properties.label,data:data39};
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
const err94 = {instancePath:instancePath+"/label_actions/actions/" + i4+"/label",schemaPath:"#/properties/label_actions/properties/actions/items/properties/label/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.label_actions.properties.actions.items.properties.label.type,parentSchema:schema31.properties.label_actions.properties.actions.items.properties.label,data:data39};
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
const err95 = {instancePath:instancePath+"/label_actions/actions/" + i4,schemaPath:"#/properties/label_actions/properties/actions/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.label_actions.properties.actions.items.type,parentSchema:schema31.properties.label_actions.properties.actions.items,data:data37};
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
const err96 = {instancePath:instancePath+"/label_actions/actions",schemaPath:"#/properties/label_actions/properties/actions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.label_actions.properties.actions.type,parentSchema:schema31.properties.label_actions.properties.actions,data:data36};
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
const err97 = {instancePath:instancePath+"/label_actions",schemaPath:"#/properties/label_actions/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.label_actions.type,parentSchema:schema31.properties.label_actions,data:data34};
if(vErrors === null){
vErrors = [err97];
}
else {
vErrors.push(err97);
}
errors++;
}
}
if(data.body !== undefined){
let data40 = data.body;
if(typeof data40 !== "string"){
const err98 = {instancePath:instancePath+"/body",schemaPath:"#/properties/body/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.body.type,parentSchema:schema31.properties.body,data:data40};
if(vErrors === null){
vErrors = [err98];
}
else {
vErrors.push(err98);
}
errors++;
}
}
if(data.pr_number !== undefined){
let data41 = data.pr_number;
if(!(((typeof data41 == "number") && (!(data41 % 1) && !isNaN(data41))) && (isFinite(data41)))){
const err99 = {instancePath:instancePath+"/pr_number",schemaPath:"#/properties/pr_number/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.pr_number.type,parentSchema:schema31.properties.pr_number,data:data41};
if(vErrors === null){
vErrors = [err99];
}
else {
vErrors.push(err99);
}
errors++;
}
}
if(data.repo !== undefined){
let data42 = data.repo;
if(typeof data42 !== "string"){
const err100 = {instancePath:instancePath+"/repo",schemaPath:"#/properties/repo/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.repo.type,parentSchema:schema31.properties.repo,data:data42};
if(vErrors === null){
vErrors = [err100];
}
else {
vErrors.push(err100);
}
errors++;
}
}
if(data.head_sha !== undefined){
let data43 = data.head_sha;
if(typeof data43 !== "string"){
const err101 = {instancePath:instancePath+"/head_sha",schemaPath:"#/properties/head_sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.head_sha.type,parentSchema:schema31.properties.head_sha,data:data43};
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
const err102 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
