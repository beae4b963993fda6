// Generated from builtin/schemas/review-result.schema.json by `npm run generate`.
import ucs2length from 'ajv/dist/runtime/ucs2length.js';
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"ReviewResult","type":"object","additionalProperties":false,"required":["action"],"properties":{"action":{"enum":["approve","request-changes","comment","reject","failure"]},"summary":{"type":"string","maxLength":2000},"findings":{"type":"array","maxItems":50,"items":{"$ref":"#/$defs/finding"}},"approved_test_changes":{"type":"array","maxItems":200,"items":{"type":"string","minLength":1,"maxLength":1024}},"reason":{"enum":["tool-failure","missing-context","ambiguous-findings","token-limit","time-budget"]},"risk_assessment":{"title":"RiskAssessment","type":"object","additionalProperties":false,"required":["score","rationale"],"properties":{"score":{"type":"integer","minimum":1,"maximum":5},"rationale":{"type":"string","minLength":1,"maxLength":2000},"level":{"enum":["low","moderate","elevated","high","critical"]},"tier1_signals":{"$ref":"#/$defs/signals"},"tier2_signals":{"$ref":"#/$defs/signals"},"tier3_signals":{"$ref":"#/$defs/signals"}}},"label_actions":{"type":"object","additionalProperties":false,"required":["reason","actions"],"properties":{"reason":{"type":"string","minLength":1},"actions":{"type":"array","minItems":1,"maxItems":20,"items":{"type":"object","additionalProperties":false,"required":["action","label"],"properties":{"action":{"enum":["add","remove"]},"label":{"type":"string","pattern":"^[a-zA-Z0-9._/: +-]+$"}}}}}},"body":{"type":"string"},"pr_number":{"type":"integer"},"repo":{"type":"string"},"head_sha":{"type":"string"}},"allOf":[{"if":{"required":["action"],"properties":{"action":{"enum":["request-changes","reject"]}}},"then":{"required":["findings"],"properties":{"findings":{"type":"array","minItems":1}}}},{"if":{"required":["action"],"properties":{"action":{"const":"failure"}}},"then":{"required":["reason"]}}],"$defs":{"finding":{"title":"ReportedFinding","type":"object","additionalProperties":false,"required":["severity","category","file","quote","description"],"properties":{"id":{"type":"string","maxLength":64},"severity":{"enum":["info","low","medium","high","critical"]},"category":{"type":"string","minLength":1,"maxLength":60},"title":{"type":"string","maxLength":120},"file":{"type":"string","maxLength":1024,"pattern":"^[^\\u0000]+$"},"line":{"type":"integer","minimum":1},"quote":{"type":"string","maxLength":2000,"pattern":"\\S"},"description":{"type":"string","minLength":1,"maxLength":8000},"remediation":{"type":"string","maxLength":4000},"route":{"enum":["patch","bad_plan","intent_gap"]},"actionable":{"type":"boolean"}}},"signals":{"type":"array","maxItems":20,"items":{"type":"object","additionalProperties":false,"required":["dimension","value"],"properties":{"dimension":{"type":"string"},"value":{"type":["string","number","boolean"]}}}}}};
const schema32 = {"title":"ReportedFinding","type":"object","additionalProperties":false,"required":["severity","category","file","quote","description"],"properties":{"id":{"type":"string","maxLength":64},"severity":{"enum":["info","low","medium","high","critical"]},"category":{"type":"string","minLength":1,"maxLength":60},"title":{"type":"string","maxLength":120},"file":{"type":"string","maxLength":1024,"pattern":"^[^\\u0000]+$"},"line":{"type":"integer","minimum":1},"quote":{"type":"string","maxLength":2000,"pattern":"\\S"},"description":{"type":"string","minLength":1,"maxLength":8000},"remediation":{"type":"string","maxLength":4000},"route":{"enum":["patch","bad_plan","intent_gap"]},"actionable":{"type":"boolean"}}};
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
if(data6.route !== undefined){
let data16 = data6.route;
if(!(((data16 === "patch") || (data16 === "bad_plan")) || (data16 === "intent_gap"))){
const err43 = {instancePath:instancePath+"/findings/" + i0+"/route",schemaPath:"#/$defs/finding/properties/route/enum",keyword:"enum",params:{allowedValues: schema32.properties.route.enum},message:"must be equal to one of the allowed values",schema:schema32.properties.route.enum,parentSchema:schema32.properties.route,data:data16};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
if(data6.actionable !== undefined){
let data17 = data6.actionable;
if(typeof data17 !== "boolean"){
const err44 = {instancePath:instancePath+"/findings/" + i0+"/actionable",schemaPath:"#/$defs/finding/properties/actionable/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema32.properties.actionable.type,parentSchema:schema32.properties.actionable,data:data17};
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
const err45 = {instancePath:instancePath+"/findings/" + i0,schemaPath:"#/$defs/finding/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema32.type,parentSchema:schema32,data:data6};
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
const err46 = {instancePath:instancePath+"/findings",schemaPath:"#/properties/findings/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.findings.type,parentSchema:schema31.properties.findings,data:data5};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
if(data.approved_test_changes !== undefined){
let data18 = data.approved_test_changes;
if(Array.isArray(data18)){
if(data18.length > 200){
const err47 = {instancePath:instancePath+"/approved_test_changes",schemaPath:"#/properties/approved_test_changes/maxItems",keyword:"maxItems",params:{limit: 200},message:"must NOT have more than 200 items",schema:200,parentSchema:schema31.properties.approved_test_changes,data:data18};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
const len1 = data18.length;
for(let i1=0; i1<len1; i1++){
let data19 = data18[i1];
if(typeof data19 === "string"){
if(func2(data19) > 1024){
const err48 = {instancePath:instancePath+"/approved_test_changes/" + i1,schemaPath:"#/properties/approved_test_changes/items/maxLength",keyword:"maxLength",params:{limit: 1024},message:"must NOT have more than 1024 characters",schema:1024,parentSchema:schema31.properties.approved_test_changes.items,data:data19};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
if(func2(data19) < 1){
const err49 = {instancePath:instancePath+"/approved_test_changes/" + i1,schemaPath:"#/properties/approved_test_changes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.approved_test_changes.items,data:data19};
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
const err50 = {instancePath:instancePath+"/approved_test_changes/" + i1,schemaPath:"#/properties/approved_test_changes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.approved_test_changes.items.type,parentSchema:schema31.properties.approved_test_changes.items,data:data19};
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
const err51 = {instancePath:instancePath+"/approved_test_changes",schemaPath:"#/properties/approved_test_changes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.approved_test_changes.type,parentSchema:schema31.properties.approved_test_changes,data:data18};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
}
if(data.reason !== undefined){
let data20 = data.reason;
if(!(((((data20 === "tool-failure") || (data20 === "missing-context")) || (data20 === "ambiguous-findings")) || (data20 === "token-limit")) || (data20 === "time-budget"))){
const err52 = {instancePath:instancePath+"/reason",schemaPath:"#/properties/reason/enum",keyword:"enum",params:{allowedValues: schema31.properties.reason.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.reason.enum,parentSchema:schema31.properties.reason,data:data20};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
}
if(data.risk_assessment !== undefined){
let data21 = data.risk_assessment;
if(data21 && typeof data21 == "object" && !Array.isArray(data21)){
if(data21.score === undefined){
const err53 = {instancePath:instancePath+"/risk_assessment",schemaPath:"#/properties/risk_assessment/required",keyword:"required",params:{missingProperty: "score"},message:"must have required property '"+"score"+"'",schema:schema31.properties.risk_assessment.required,parentSchema:schema31.properties.risk_assessment,data:data21};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
if(data21.rationale === undefined){
const err54 = {instancePath:instancePath+"/risk_assessment",schemaPath:"#/properties/risk_assessment/required",keyword:"required",params:{missingProperty: "rationale"},message:"must have required property '"+"rationale"+"'",schema:schema31.properties.risk_assessment.required,parentSchema:schema31.properties.risk_assessment,data:data21};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
for(const key2 in data21){
if(!((((((key2 === "score") || (key2 === "rationale")) || (key2 === "level")) || (key2 === "tier1_signals")) || (key2 === "tier2_signals")) || (key2 === "tier3_signals"))){
const err55 = {instancePath:instancePath+"/risk_assessment",schemaPath:"#/properties/risk_assessment/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.risk_assessment,data:data21};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
}
if(data21.score !== undefined){
let data22 = data21.score;
if(!(((typeof data22 == "number") && (!(data22 % 1) && !isNaN(data22))) && (isFinite(data22)))){
const err56 = {instancePath:instancePath+"/risk_assessment/score",schemaPath:"#/properties/risk_assessment/properties/score/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.risk_assessment.properties.score.type,parentSchema:schema31.properties.risk_assessment.properties.score,data:data22};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
if((typeof data22 == "number") && (isFinite(data22))){
if(data22 > 5 || isNaN(data22)){
const err57 = {instancePath:instancePath+"/risk_assessment/score",schemaPath:"#/properties/risk_assessment/properties/score/maximum",keyword:"maximum",params:{comparison: "<=", limit: 5},message:"must be <= 5",schema:5,parentSchema:schema31.properties.risk_assessment.properties.score,data:data22};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
if(data22 < 1 || isNaN(data22)){
const err58 = {instancePath:instancePath+"/risk_assessment/score",schemaPath:"#/properties/risk_assessment/properties/score/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema31.properties.risk_assessment.properties.score,data:data22};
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
if(data21.rationale !== undefined){
let data23 = data21.rationale;
if(typeof data23 === "string"){
if(func2(data23) > 2000){
const err59 = {instancePath:instancePath+"/risk_assessment/rationale",schemaPath:"#/properties/risk_assessment/properties/rationale/maxLength",keyword:"maxLength",params:{limit: 2000},message:"must NOT have more than 2000 characters",schema:2000,parentSchema:schema31.properties.risk_assessment.properties.rationale,data:data23};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
if(func2(data23) < 1){
const err60 = {instancePath:instancePath+"/risk_assessment/rationale",schemaPath:"#/properties/risk_assessment/properties/rationale/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.risk_assessment.properties.rationale,data:data23};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
}
else {
const err61 = {instancePath:instancePath+"/risk_assessment/rationale",schemaPath:"#/properties/risk_assessment/properties/rationale/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.risk_assessment.properties.rationale.type,parentSchema:schema31.properties.risk_assessment.properties.rationale,data:data23};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
}
if(data21.level !== undefined){
let data24 = data21.level;
if(!(((((data24 === "low") || (data24 === "moderate")) || (data24 === "elevated")) || (data24 === "high")) || (data24 === "critical"))){
const err62 = {instancePath:instancePath+"/risk_assessment/level",schemaPath:"#/properties/risk_assessment/properties/level/enum",keyword:"enum",params:{allowedValues: schema31.properties.risk_assessment.properties.level.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.risk_assessment.properties.level.enum,parentSchema:schema31.properties.risk_assessment.properties.level,data:data24};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
}
if(data21.tier1_signals !== undefined){
let data25 = data21.tier1_signals;
if(Array.isArray(data25)){
if(data25.length > 20){
const err63 = {instancePath:instancePath+"/risk_assessment/tier1_signals",schemaPath:"#/$defs/signals/maxItems",keyword:"maxItems",params:{limit: 20},message:"must NOT have more than 20 items",schema:20,parentSchema:schema33,data:data25};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
const len2 = data25.length;
for(let i2=0; i2<len2; i2++){
let data26 = data25[i2];
if(data26 && typeof data26 == "object" && !Array.isArray(data26)){
if(data26.dimension === undefined){
const err64 = {instancePath:instancePath+"/risk_assessment/tier1_signals/" + i2,schemaPath:"#/$defs/signals/items/required",keyword:"required",params:{missingProperty: "dimension"},message:"must have required property '"+"dimension"+"'",schema:schema33.items.required,parentSchema:schema33.items,data:data26};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
if(data26.value === undefined){
const err65 = {instancePath:instancePath+"/risk_assessment/tier1_signals/" + i2,schemaPath:"#/$defs/signals/items/required",keyword:"required",params:{missingProperty: "value"},message:"must have required property '"+"value"+"'",schema:schema33.items.required,parentSchema:schema33.items,data:data26};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
for(const key3 in data26){
if(!((key3 === "dimension") || (key3 === "value"))){
const err66 = {instancePath:instancePath+"/risk_assessment/tier1_signals/" + i2,schemaPath:"#/$defs/signals/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema33.items,data:data26};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
}
if(data26.dimension !== undefined){
let data27 = data26.dimension;
if(typeof data27 !== "string"){
const err67 = {instancePath:instancePath+"/risk_assessment/tier1_signals/" + i2+"/dimension",schemaPath:"#/$defs/signals/items/properties/dimension/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.items.properties.dimension.type,parentSchema:schema33.items.properties.dimension,data:data27};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
}
if(data26.value !== undefined){
let data28 = data26.value;
if(((typeof data28 !== "string") && (!((typeof data28 == "number") && (isFinite(data28))))) && (typeof data28 !== "boolean")){
const err68 = {instancePath:instancePath+"/risk_assessment/tier1_signals/" + i2+"/value",schemaPath:"#/$defs/signals/items/properties/value/type",keyword:"type",params:{type: schema33.items.properties.value.type},message:"must be string,number,boolean",schema:schema33.items.properties.value.type,parentSchema:schema33.items.properties.value,data:data28};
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
const err69 = {instancePath:instancePath+"/risk_assessment/tier1_signals/" + i2,schemaPath:"#/$defs/signals/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema33.items.type,parentSchema:schema33.items,data:data26};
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
const err70 = {instancePath:instancePath+"/risk_assessment/tier1_signals",schemaPath:"#/$defs/signals/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema33.type,parentSchema:schema33,data:data25};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
}
if(data21.tier2_signals !== undefined){
let data29 = data21.tier2_signals;
if(Array.isArray(data29)){
if(data29.length > 20){
const err71 = {instancePath:instancePath+"/risk_assessment/tier2_signals",schemaPath:"#/$defs/signals/maxItems",keyword:"maxItems",params:{limit: 20},message:"must NOT have more than 20 items",schema:20,parentSchema:schema33,data:data29};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
const len3 = data29.length;
for(let i3=0; i3<len3; i3++){
let data30 = data29[i3];
if(data30 && typeof data30 == "object" && !Array.isArray(data30)){
if(data30.dimension === undefined){
const err72 = {instancePath:instancePath+"/risk_assessment/tier2_signals/" + i3,schemaPath:"#/$defs/signals/items/required",keyword:"required",params:{missingProperty: "dimension"},message:"must have required property '"+"dimension"+"'",schema:schema33.items.required,parentSchema:schema33.items,data:data30};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
if(data30.value === undefined){
const err73 = {instancePath:instancePath+"/risk_assessment/tier2_signals/" + i3,schemaPath:"#/$defs/signals/items/required",keyword:"required",params:{missingProperty: "value"},message:"must have required property '"+"value"+"'",schema:schema33.items.required,parentSchema:schema33.items,data:data30};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
for(const key4 in data30){
if(!((key4 === "dimension") || (key4 === "value"))){
const err74 = {instancePath:instancePath+"/risk_assessment/tier2_signals/" + i3,schemaPath:"#/$defs/signals/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties",schema:false,parentSchema:schema33.items,data:data30};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
}
if(data30.dimension !== undefined){
let data31 = data30.dimension;
if(typeof data31 !== "string"){
const err75 = {instancePath:instancePath+"/risk_assessment/tier2_signals/" + i3+"/dimension",schemaPath:"#/$defs/signals/items/properties/dimension/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.items.properties.dimension.type,parentSchema:schema33.items.properties.dimension,data:data31};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
}
if(data30.value !== undefined){
let data32 = data30.value;
if(((typeof data32 !== "string") && (!((typeof data32 == "number") && (isFinite(data32))))) && (typeof data32 !== "boolean")){
const err76 = {instancePath:instancePath+"/risk_assessment/tier2_signals/" + i3+"/value",schemaPath:"#/$defs/signals/items/properties/value/type",keyword:"type",params:{type: schema33.items.properties.value.type},message:"must be string,number,boolean",schema:schema33.items.properties.value.type,parentSchema:schema33.items.properties.value,data:data32};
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
const err77 = {instancePath:instancePath+"/risk_assessment/tier2_signals/" + i3,schemaPath:"#/$defs/signals/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema33.items.type,parentSchema:schema33.items,data:data30};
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
const err78 = {instancePath:instancePath+"/risk_assessment/tier2_signals",schemaPath:"#/$defs/signals/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema33.type,parentSchema:schema33,data:data29};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
}
if(data21.tier3_signals !== undefined){
let data33 = data21.tier3_signals;
if(Array.isArray(data33)){
if(data33.length > 20){
const err79 = {instancePath:instancePath+"/risk_assessment/tier3_signals",schemaPath:"#/$defs/signals/maxItems",keyword:"maxItems",params:{limit: 20},message:"must NOT have more than 20 items",schema:20,parentSchema:schema33,data:data33};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
const len4 = data33.length;
for(let i4=0; i4<len4; i4++){
let data34 = data33[i4];
if(data34 && typeof data34 == "object" && !Array.isArray(data34)){
if(data34.dimension === undefined){
const err80 = {instancePath:instancePath+"/risk_assessment/tier3_signals/" + i4,schemaPath:"#/$defs/signals/items/required",keyword:"required",params:{missingProperty: "dimension"},message:"must have required property '"+"dimension"+"'",schema:schema33.items.required,parentSchema:schema33.items,data:data34};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
if(data34.value === undefined){
const err81 = {instancePath:instancePath+"/risk_assessment/tier3_signals/" + i4,schemaPath:"#/$defs/signals/items/required",keyword:"required",params:{missingProperty: "value"},message:"must have required property '"+"value"+"'",schema:schema33.items.required,parentSchema:schema33.items,data:data34};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
for(const key5 in data34){
if(!((key5 === "dimension") || (key5 === "value"))){
const err82 = {instancePath:instancePath+"/risk_assessment/tier3_signals/" + i4,schemaPath:"#/$defs/signals/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties",schema:false,parentSchema:schema33.items,data:data34};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
}
if(data34.dimension !== undefined){
let data35 = data34.dimension;
if(typeof data35 !== "string"){
const err83 = {instancePath:instancePath+"/risk_assessment/tier3_signals/" + i4+"/dimension",schemaPath:"#/$defs/signals/items/properties/dimension/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.items.properties.dimension.type,parentSchema:schema33.items.properties.dimension,data:data35};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
}
if(data34.value !== undefined){
let data36 = data34.value;
if(((typeof data36 !== "string") && (!((typeof data36 == "number") && (isFinite(data36))))) && (typeof data36 !== "boolean")){
const err84 = {instancePath:instancePath+"/risk_assessment/tier3_signals/" + i4+"/value",schemaPath:"#/$defs/signals/items/properties/value/type",keyword:"type",params:{type: schema33.items.properties.value.type},message:"must be string,number,boolean",schema:schema33.items.properties.value.type,parentSchema:schema33.items.properties.value,data:data36};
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
const err85 = {instancePath:instancePath+"/risk_assessment/tier3_signals/" + i4,schemaPath:"#/$defs/signals/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema33.items.type,parentSchema:schema33.items,data:data34};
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
else {
const err86 = {instancePath:instancePath+"/risk_assessment/tier3_signals",schemaPath:"#/$defs/signals/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema33.type,parentSchema:schema33,data:data33};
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
const err87 = {instancePath:instancePath+"/risk_assessment",schemaPath:"#/properties/risk_assessment/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.risk_assessment.type,parentSchema:schema31.properties.risk_assessment,data:data21};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
}
if(data.label_actions !== undefined){
let data37 = data.label_actions;
if(data37 && typeof data37 == "object" && !Array.isArray(data37)){
if(data37.reason === undefined){
const err88 = {instancePath:instancePath+"/label_actions",schemaPath:"#/properties/label_actions/required",keyword:"required",params:{missingProperty: "reason"},message:"must have required property '"+"reason"+"'",schema:schema31.properties.label_actions.required,parentSchema:schema31.properties.label_actions,data:data37};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
if(data37.actions === undefined){
const err89 = {instancePath:instancePath+"/label_actions",schemaPath:"#/properties/label_actions/required",keyword:"required",params:{missingProperty: "actions"},message:"must have required property '"+"actions"+"'",schema:schema31.properties.label_actions.required,parentSchema:schema31.properties.label_actions,data:data37};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
for(const key6 in data37){
if(!((key6 === "reason") || (key6 === "actions"))){
const err90 = {instancePath:instancePath+"/label_actions",schemaPath:"#/properties/label_actions/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.label_actions,data:data37};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
}
if(data37.reason !== undefined){
let data38 = data37.reason;
if(typeof data38 === "string"){
if(func2(data38) < 1){
const err91 = {instancePath:instancePath+"/label_actions/reason",schemaPath:"#/properties/label_actions/properties/reason/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.label_actions.properties.reason,data:data38};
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
const err92 = {instancePath:instancePath+"/label_actions/reason",schemaPath:"#/properties/label_actions/properties/reason/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.label_actions.properties.reason.type,parentSchema:schema31.properties.label_actions.properties.reason,data:data38};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
}
if(data37.actions !== undefined){
let data39 = data37.actions;
if(Array.isArray(data39)){
if(data39.length > 20){
const err93 = {instancePath:instancePath+"/label_actions/actions",schemaPath:"#/properties/label_actions/properties/actions/maxItems",keyword:"maxItems",params:{limit: 20},message:"must NOT have more than 20 items",schema:20,parentSchema:schema31.properties.label_actions.properties.actions,data:data39};
if(vErrors === null){
vErrors = [err93];
}
else {
vErrors.push(err93);
}
errors++;
}
if(data39.length < 1){
const err94 = {instancePath:instancePath+"/label_actions/actions",schemaPath:"#/properties/label_actions/properties/actions/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema31.properties.label_actions.properties.actions,data:data39};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
const len5 = data39.length;
for(let i5=0; i5<len5; i5++){
let data40 = data39[i5];
if(data40 && typeof data40 == "object" && !Array.isArray(data40)){
if(data40.action === undefined){
const err95 = {instancePath:instancePath+"/label_actions/actions/" + i5,schemaPath:"#/properties/label_actions/properties/actions/items/required",keyword:"required",params:{missingProperty: "action"},message:"must have required property '"+"action"+"'",schema:schema31.properties.label_actions.properties.actions.items.required,parentSchema:schema31.properties.label_actions.properties.actions.items,data:data40};
if(vErrors === null){
vErrors = [err95];
}
else {
vErrors.push(err95);
}
errors++;
}
if(data40.label === undefined){
const err96 = {instancePath:instancePath+"/label_actions/actions/" + i5,schemaPath:"#/properties/label_actions/properties/actions/items/required",keyword:"required",params:{missingProperty: "label"},message:"must have required property '"+"label"+"'",schema:schema31.properties.label_actions.properties.actions.items.required,parentSchema:schema31.properties.label_actions.properties.actions.items,data:data40};
if(vErrors === null){
vErrors = [err96];
}
else {
vErrors.push(err96);
}
errors++;
}
for(const key7 in data40){
if(!((key7 === "action") || (key7 === "label"))){
const err97 = {instancePath:instancePath+"/label_actions/actions/" + i5,schemaPath:"#/properties/label_actions/properties/actions/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.label_actions.properties.actions.items,data:data40};
if(vErrors === null){
vErrors = [err97];
}
else {
vErrors.push(err97);
}
errors++;
}
}
if(data40.action !== undefined){
let data41 = data40.action;
if(!((data41 === "add") || (data41 === "remove"))){
const err98 = {instancePath:instancePath+"/label_actions/actions/" + i5+"/action",schemaPath:"#/properties/label_actions/properties/actions/items/properties/action/enum",keyword:"enum",params:{allowedValues: schema31.properties.label_actions.properties.actions.items.properties.action.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.label_actions.properties.actions.items.properties.action.enum,parentSchema:schema31.properties.label_actions.properties.actions.items.properties.action,data:data41};
if(vErrors === null){
vErrors = [err98];
}
else {
vErrors.push(err98);
}
errors++;
}
}
if(data40.label !== undefined){
let data42 = data40.label;
if(typeof data42 === "string"){
if(!pattern6.test(data42)){
const err99 = {instancePath:instancePath+"/label_actions/actions/" + i5+"/label",schemaPath:"#/properties/label_actions/properties/actions/items/properties/label/pattern",keyword:"pattern",params:{pattern: "^[a-zA-Z0-9._/: +-]+$"},message:"must match pattern \""+"^[a-zA-Z0-9._/: +-]+$"+"\"",schema:"^[a-zA-Z0-9._/: +-]+$",parentSchema:schema31.properties.label_actions.properties.actions.items.properties.label,data:data42};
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
const err100 = {instancePath:instancePath+"/label_actions/actions/" + i5+"/label",schemaPath:"#/properties/label_actions/properties/actions/items/properties/label/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.label_actions.properties.actions.items.properties.label.type,parentSchema:schema31.properties.label_actions.properties.actions.items.properties.label,data:data42};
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
const err101 = {instancePath:instancePath+"/label_actions/actions/" + i5,schemaPath:"#/properties/label_actions/properties/actions/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.label_actions.properties.actions.items.type,parentSchema:schema31.properties.label_actions.properties.actions.items,data:data40};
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
const err102 = {instancePath:instancePath+"/label_actions/actions",schemaPath:"#/properties/label_actions/properties/actions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.label_actions.properties.actions.type,parentSchema:schema31.properties.label_actions.properties.actions,data:data39};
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
const err103 = {instancePath:instancePath+"/label_actions",schemaPath:"#/properties/label_actions/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.label_actions.type,parentSchema:schema31.properties.label_actions,data:data37};
if(vErrors === null){
vErrors = [err103];
}
else {
vErrors.push(err103);
}
errors++;
}
}
if(data.body !== undefined){
let data43 = data.body;
if(typeof data43 !== "string"){
const err104 = {instancePath:instancePath+"/body",schemaPath:"#/properties/body/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.body.type,parentSchema:schema31.properties.body,data:data43};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
}
errors++;
}
}
if(data.pr_number !== undefined){
let data44 = data.pr_number;
if(!(((typeof data44 == "number") && (!(data44 % 1) && !isNaN(data44))) && (isFinite(data44)))){
const err105 = {instancePath:instancePath+"/pr_number",schemaPath:"#/properties/pr_number/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.pr_number.type,parentSchema:schema31.properties.pr_number,data:data44};
if(vErrors === null){
vErrors = [err105];
}
else {
vErrors.push(err105);
}
errors++;
}
}
if(data.repo !== undefined){
let data45 = data.repo;
if(typeof data45 !== "string"){
const err106 = {instancePath:instancePath+"/repo",schemaPath:"#/properties/repo/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.repo.type,parentSchema:schema31.properties.repo,data:data45};
if(vErrors === null){
vErrors = [err106];
}
else {
vErrors.push(err106);
}
errors++;
}
}
if(data.head_sha !== undefined){
let data46 = data.head_sha;
if(typeof data46 !== "string"){
const err107 = {instancePath:instancePath+"/head_sha",schemaPath:"#/properties/head_sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.head_sha.type,parentSchema:schema31.properties.head_sha,data:data46};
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
const err108 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err108];
}
else {
vErrors.push(err108);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
