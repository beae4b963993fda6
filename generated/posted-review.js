// Generated from schemas/posted-review.schema.json by `npm run generate`.
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"PostedReview","type":"object","properties":{"action":{"enum":["approve","request-changes","comment","reject","failure"]},"body":{"type":"string"},"head_sha":{"type":"string","pattern":"^([0-9a-fA-F]{40}|[0-9a-fA-F]{64})?$"},"reason":{"type":"string"},"findings":{"type":"array","items":{"title":"PostedFinding","type":"object","required":["description"],"properties":{"severity":{"type":"string"},"category":{"type":"string"},"file":{"type":"string"},"line":{"type":"integer"},"description":{"type":"string"},"remediation":{"type":"string"}}}}}};
const pattern4 = new RegExp("^([0-9a-fA-F]{40}|[0-9a-fA-F]{64})?$", "u");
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
if(data.action !== undefined){
let data0 = data.action;
if(!(((((data0 === "approve") || (data0 === "request-changes")) || (data0 === "comment")) || (data0 === "reject")) || (data0 === "failure"))){
const err0 = {instancePath:instancePath+"/action",schemaPath:"#/properties/action/enum",keyword:"enum",params:{allowedValues: schema31.properties.action.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.action.enum,parentSchema:schema31.properties.action,data:data0};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.body !== undefined){
let data1 = data.body;
if(typeof data1 !== "string"){
const err1 = {instancePath:instancePath+"/body",schemaPath:"#/properties/body/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.body.type,parentSchema:schema31.properties.body,data:data1};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.head_sha !== undefined){
let data2 = data.head_sha;
if(typeof data2 === "string"){
if(!pattern4.test(data2)){
const err2 = {instancePath:instancePath+"/head_sha",schemaPath:"#/properties/head_sha/pattern",keyword:"pattern",params:{pattern: "^([0-9a-fA-F]{40}|[0-9a-fA-F]{64})?$"},message:"must match pattern \""+"^([0-9a-fA-F]{40}|[0-9a-fA-F]{64})?$"+"\"",schema:"^([0-9a-fA-F]{40}|[0-9a-fA-F]{64})?$",parentSchema:schema31.properties.head_sha,data:data2};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/head_sha",schemaPath:"#/properties/head_sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.head_sha.type,parentSchema:schema31.properties.head_sha,data:data2};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.reason !== undefined){
let data3 = data.reason;
if(typeof data3 !== "string"){
const err4 = {instancePath:instancePath+"/reason",schemaPath:"#/properties/reason/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.reason.type,parentSchema:schema31.properties.reason,data:data3};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.findings !== undefined){
let data4 = data.findings;
if(Array.isArray(data4)){
const len0 = data4.length;
for(let i0=0; i0<len0; i0++){
let data5 = data4[i0];
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
if(data5.description === undefined){
const err5 = {instancePath:instancePath+"/findings/" + i0,schemaPath:"#/properties/findings/items/required",keyword:"required",params:{missingProperty: "description"},message:"must have required property '"+"description"+"'",schema:schema31.properties.findings.items.required,parentSchema:schema31.properties.findings.items,data:data5};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data5.severity !== undefined){
let data6 = data5.severity;
if(typeof data6 !== "string"){
const err6 = {instancePath:instancePath+"/findings/" + i0+"/severity",schemaPath:"#/properties/findings/items/properties/severity/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.findings.items.properties.severity.type,parentSchema:schema31.properties.findings.items.properties.severity,data:data6};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data5.category !== undefined){
let data7 = data5.category;
if(typeof data7 !== "string"){
const err7 = {instancePath:instancePath+"/findings/" + i0+"/category",schemaPath:"#/properties/findings/items/properties/category/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.findings.items.properties.category.type,parentSchema:schema31.properties.findings.items.properties.category,data:data7};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data5.file !== undefined){
let data8 = data5.file;
if(typeof data8 !== "string"){
const err8 = {instancePath:instancePath+"/findings/" + i0+"/file",schemaPath:"#/properties/findings/items/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.findings.items.properties.file.type,parentSchema:schema31.properties.findings.items.properties.file,data:data8};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data5.line !== undefined){
let data9 = data5.line;
if(!(((typeof data9 == "number") && (!(data9 % 1) && !isNaN(data9))) && (isFinite(data9)))){
const err9 = {instancePath:instancePath+"/findings/" + i0+"/line",schemaPath:"#/properties/findings/items/properties/line/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.findings.items.properties.line.type,parentSchema:schema31.properties.findings.items.properties.line,data:data9};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data5.description !== undefined){
let data10 = data5.description;
if(typeof data10 !== "string"){
const err10 = {instancePath:instancePath+"/findings/" + i0+"/description",schemaPath:"#/properties/findings/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.findings.items.properties.description.type,parentSchema:schema31.properties.findings.items.properties.description,data:data10};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data5.remediation !== undefined){
let data11 = data5.remediation;
if(typeof data11 !== "string"){
const err11 = {instancePath:instancePath+"/findings/" + i0+"/remediation",schemaPath:"#/properties/findings/items/properties/remediation/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.findings.items.properties.remediation.type,parentSchema:schema31.properties.findings.items.properties.remediation,data:data11};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
}
else {
const err12 = {instancePath:instancePath+"/findings/" + i0,schemaPath:"#/properties/findings/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.findings.items.type,parentSchema:schema31.properties.findings.items,data:data5};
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
const err13 = {instancePath:instancePath+"/findings",schemaPath:"#/properties/findings/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.findings.type,parentSchema:schema31.properties.findings,data:data4};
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
const err14 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = Object.assign({"dynamicProps":false,"dynamicItems":false}, {props: Object.assign(Object.create(emptyObj0), {"action":true,"body":true,"head_sha":true,"reason":true,"findings":true})});
