// Generated from schemas/review-memory.schema.json by `npm run generate`.
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"ReviewMemory","type":"object","required":["version","outcome","head","patch","verdict","findings"],"properties":{"version":{"const":1},"outcome":{"type":"string"},"head":{"type":"string","pattern":"^([0-9a-f]{40}|[0-9a-f]{64})$"},"patch":{"type":"string"},"verdict":{"enum":["approve","request-changes","comment","reject"]},"draft":{"type":"boolean"},"summary":{"type":"string"},"caveats":{"type":"array","items":{"type":"string"}},"findings":{"type":"array","items":{"title":"Finding","type":"object","required":["id","severity","category","file","quote","description"],"properties":{"id":{"type":"string","pattern":"^f_[0-9a-f]+$"},"severity":{"enum":["info","low","medium","high","critical"]},"category":{"type":"string"},"title":{"type":"string"},"file":{"type":"string","pattern":"^[^\\u0000]+$"},"line":{"type":"integer"},"side":{"enum":["head","base"]},"quote":{"type":"string"},"description":{"type":"string"},"remediation":{"type":"string"}}}}}};
const pattern4 = new RegExp("^([0-9a-f]{40}|[0-9a-f]{64})$", "u");
const pattern5 = new RegExp("^f_[0-9a-f]+$", "u");
const pattern6 = new RegExp("^[^\\u0000]+$", "u");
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
if(data.outcome === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "outcome"},message:"must have required property '"+"outcome"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.head === undefined){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "head"},message:"must have required property '"+"head"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.patch === undefined){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "patch"},message:"must have required property '"+"patch"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data.verdict === undefined){
const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "verdict"},message:"must have required property '"+"verdict"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data.findings === undefined){
const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "findings"},message:"must have required property '"+"findings"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data.version !== undefined){
let data0 = data.version;
if(1 !== data0){
const err6 = {instancePath:instancePath+"/version",schemaPath:"#/properties/version/const",keyword:"const",params:{allowedValue: 1},message:"must be equal to constant",schema:1,parentSchema:schema31.properties.version,data:data0};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.outcome !== undefined){
let data1 = data.outcome;
if(typeof data1 !== "string"){
const err7 = {instancePath:instancePath+"/outcome",schemaPath:"#/properties/outcome/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.outcome.type,parentSchema:schema31.properties.outcome,data:data1};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.head !== undefined){
let data2 = data.head;
if(typeof data2 === "string"){
if(!pattern4.test(data2)){
const err8 = {instancePath:instancePath+"/head",schemaPath:"#/properties/head/pattern",keyword:"pattern",params:{pattern: "^([0-9a-f]{40}|[0-9a-f]{64})$"},message:"must match pattern \""+"^([0-9a-f]{40}|[0-9a-f]{64})$"+"\"",schema:"^([0-9a-f]{40}|[0-9a-f]{64})$",parentSchema:schema31.properties.head,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
else {
const err9 = {instancePath:instancePath+"/head",schemaPath:"#/properties/head/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.head.type,parentSchema:schema31.properties.head,data:data2};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.patch !== undefined){
let data3 = data.patch;
if(typeof data3 !== "string"){
const err10 = {instancePath:instancePath+"/patch",schemaPath:"#/properties/patch/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.patch.type,parentSchema:schema31.properties.patch,data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.verdict !== undefined){
let data4 = data.verdict;
if(!((((data4 === "approve") || (data4 === "request-changes")) || (data4 === "comment")) || (data4 === "reject"))){
const err11 = {instancePath:instancePath+"/verdict",schemaPath:"#/properties/verdict/enum",keyword:"enum",params:{allowedValues: schema31.properties.verdict.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.verdict.enum,parentSchema:schema31.properties.verdict,data:data4};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data.draft !== undefined){
let data5 = data.draft;
if(typeof data5 !== "boolean"){
const err12 = {instancePath:instancePath+"/draft",schemaPath:"#/properties/draft/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.draft.type,parentSchema:schema31.properties.draft,data:data5};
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
let data6 = data.summary;
if(typeof data6 !== "string"){
const err13 = {instancePath:instancePath+"/summary",schemaPath:"#/properties/summary/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.summary.type,parentSchema:schema31.properties.summary,data:data6};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data.caveats !== undefined){
let data7 = data.caveats;
if(Array.isArray(data7)){
const len0 = data7.length;
for(let i0=0; i0<len0; i0++){
let data8 = data7[i0];
if(typeof data8 !== "string"){
const err14 = {instancePath:instancePath+"/caveats/" + i0,schemaPath:"#/properties/caveats/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.caveats.items.type,parentSchema:schema31.properties.caveats.items,data:data8};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
}
else {
const err15 = {instancePath:instancePath+"/caveats",schemaPath:"#/properties/caveats/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.caveats.type,parentSchema:schema31.properties.caveats,data:data7};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data.findings !== undefined){
let data9 = data.findings;
if(Array.isArray(data9)){
const len1 = data9.length;
for(let i1=0; i1<len1; i1++){
let data10 = data9[i1];
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
if(data10.id === undefined){
const err16 = {instancePath:instancePath+"/findings/" + i1,schemaPath:"#/properties/findings/items/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema31.properties.findings.items.required,parentSchema:schema31.properties.findings.items,data:data10};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
if(data10.severity === undefined){
const err17 = {instancePath:instancePath+"/findings/" + i1,schemaPath:"#/properties/findings/items/required",keyword:"required",params:{missingProperty: "severity"},message:"must have required property '"+"severity"+"'",schema:schema31.properties.findings.items.required,parentSchema:schema31.properties.findings.items,data:data10};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data10.category === undefined){
const err18 = {instancePath:instancePath+"/findings/" + i1,schemaPath:"#/properties/findings/items/required",keyword:"required",params:{missingProperty: "category"},message:"must have required property '"+"category"+"'",schema:schema31.properties.findings.items.required,parentSchema:schema31.properties.findings.items,data:data10};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if(data10.file === undefined){
const err19 = {instancePath:instancePath+"/findings/" + i1,schemaPath:"#/properties/findings/items/required",keyword:"required",params:{missingProperty: "file"},message:"must have required property '"+"file"+"'",schema:schema31.properties.findings.items.required,parentSchema:schema31.properties.findings.items,data:data10};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if(data10.quote === undefined){
const err20 = {instancePath:instancePath+"/findings/" + i1,schemaPath:"#/properties/findings/items/required",keyword:"required",params:{missingProperty: "quote"},message:"must have required property '"+"quote"+"'",schema:schema31.properties.findings.items.required,parentSchema:schema31.properties.findings.items,data:data10};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if(data10.description === undefined){
const err21 = {instancePath:instancePath+"/findings/" + i1,schemaPath:"#/properties/findings/items/required",keyword:"required",params:{missingProperty: "description"},message:"must have required property '"+"description"+"'",schema:schema31.properties.findings.items.required,parentSchema:schema31.properties.findings.items,data:data10};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if(data10.id !== undefined){
let data11 = data10.id;
if(typeof data11 === "string"){
if(!pattern5.test(data11)){
const err22 = {instancePath:instancePath+"/findings/" + i1+"/id",schemaPath:"#/properties/findings/items/properties/id/pattern",keyword:"pattern",params:{pattern: "^f_[0-9a-f]+$"},message:"must match pattern \""+"^f_[0-9a-f]+$"+"\"",schema:"^f_[0-9a-f]+$",parentSchema:schema31.properties.findings.items.properties.id,data:data11};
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
const err23 = {instancePath:instancePath+"/findings/" + i1+"/id",schemaPath:"#/properties/findings/items/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.findings.items.properties.id.type,parentSchema:schema31.properties.findings.items.properties.id,data:data11};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data10.severity !== undefined){
let data12 = data10.severity;
if(!(((((data12 === "info") || (data12 === "low")) || (data12 === "medium")) || (data12 === "high")) || (data12 === "critical"))){
const err24 = {instancePath:instancePath+"/findings/" + i1+"/severity",schemaPath:"#/properties/findings/items/properties/severity/enum",keyword:"enum",params:{allowedValues: schema31.properties.findings.items.properties.severity.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.findings.items.properties.severity.enum,parentSchema:schema31.properties.findings.items.properties.severity,data:data12};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
if(data10.category !== undefined){
let data13 = data10.category;
if(typeof data13 !== "string"){
const err25 = {instancePath:instancePath+"/findings/" + i1+"/category",schemaPath:"#/properties/findings/items/properties/category/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.findings.items.properties.category.type,parentSchema:schema31.properties.findings.items.properties.category,data:data13};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
if(data10.title !== undefined){
let data14 = data10.title;
if(typeof data14 !== "string"){
const err26 = {instancePath:instancePath+"/findings/" + i1+"/title",schemaPath:"#/properties/findings/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.findings.items.properties.title.type,parentSchema:schema31.properties.findings.items.properties.title,data:data14};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data10.file !== undefined){
let data15 = data10.file;
if(typeof data15 === "string"){
if(!pattern6.test(data15)){
const err27 = {instancePath:instancePath+"/findings/" + i1+"/file",schemaPath:"#/properties/findings/items/properties/file/pattern",keyword:"pattern",params:{pattern: "^[^\\u0000]+$"},message:"must match pattern \""+"^[^\\u0000]+$"+"\"",schema:"^[^\\u0000]+$",parentSchema:schema31.properties.findings.items.properties.file,data:data15};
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
const err28 = {instancePath:instancePath+"/findings/" + i1+"/file",schemaPath:"#/properties/findings/items/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.findings.items.properties.file.type,parentSchema:schema31.properties.findings.items.properties.file,data:data15};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
if(data10.line !== undefined){
let data16 = data10.line;
if(!(((typeof data16 == "number") && (!(data16 % 1) && !isNaN(data16))) && (isFinite(data16)))){
const err29 = {instancePath:instancePath+"/findings/" + i1+"/line",schemaPath:"#/properties/findings/items/properties/line/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.findings.items.properties.line.type,parentSchema:schema31.properties.findings.items.properties.line,data:data16};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
if(data10.side !== undefined){
let data17 = data10.side;
if(!((data17 === "head") || (data17 === "base"))){
const err30 = {instancePath:instancePath+"/findings/" + i1+"/side",schemaPath:"#/properties/findings/items/properties/side/enum",keyword:"enum",params:{allowedValues: schema31.properties.findings.items.properties.side.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.findings.items.properties.side.enum,parentSchema:schema31.properties.findings.items.properties.side,data:data17};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
if(data10.quote !== undefined){
let data18 = data10.quote;
if(typeof data18 !== "string"){
const err31 = {instancePath:instancePath+"/findings/" + i1+"/quote",schemaPath:"#/properties/findings/items/properties/quote/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.findings.items.properties.quote.type,parentSchema:schema31.properties.findings.items.properties.quote,data:data18};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
if(data10.description !== undefined){
let data19 = data10.description;
if(typeof data19 !== "string"){
const err32 = {instancePath:instancePath+"/findings/" + i1+"/description",schemaPath:"#/properties/findings/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.findings.items.properties.description.type,parentSchema:schema31.properties.findings.items.properties.description,data:data19};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
if(data10.remediation !== undefined){
let data20 = data10.remediation;
if(typeof data20 !== "string"){
const err33 = {instancePath:instancePath+"/findings/" + i1+"/remediation",schemaPath:"#/properties/findings/items/properties/remediation/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.findings.items.properties.remediation.type,parentSchema:schema31.properties.findings.items.properties.remediation,data:data20};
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
const err34 = {instancePath:instancePath+"/findings/" + i1,schemaPath:"#/properties/findings/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.findings.items.type,parentSchema:schema31.properties.findings.items,data:data10};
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
const err35 = {instancePath:instancePath+"/findings",schemaPath:"#/properties/findings/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.findings.type,parentSchema:schema31.properties.findings,data:data9};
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
const err36 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = Object.assign({"dynamicProps":false,"dynamicItems":false}, {props: Object.assign(Object.create(emptyObj0), {"version":true,"outcome":true,"head":true,"patch":true,"verdict":true,"draft":true,"summary":true,"caveats":true,"findings":true})});
