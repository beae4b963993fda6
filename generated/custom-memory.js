// Generated from schemas/custom-memory.schema.json by `npm run generate`.
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"CustomMemory","type":"object","required":["version"],"properties":{"version":{"const":1},"branch":{"type":"string"},"parcel":{"type":"object","required":["outcome","note","result","files"],"properties":{"outcome":{"type":"string"},"note":{"type":"string"},"result":{},"files":{"type":"object","propertyNames":{"pattern":"^[\\w\\[][\\w.\\[\\]-]*$"},"additionalProperties":{"type":"string"}}}}}};
const pattern4 = new RegExp("^[\\w\\[][\\w.\\[\\]-]*$", "u");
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
if(data.version !== undefined){
let data0 = data.version;
if(1 !== data0){
const err1 = {instancePath:instancePath+"/version",schemaPath:"#/properties/version/const",keyword:"const",params:{allowedValue: 1},message:"must be equal to constant",schema:1,parentSchema:schema31.properties.version,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.branch !== undefined){
let data1 = data.branch;
if(typeof data1 !== "string"){
const err2 = {instancePath:instancePath+"/branch",schemaPath:"#/properties/branch/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.branch.type,parentSchema:schema31.properties.branch,data:data1};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.parcel !== undefined){
let data2 = data.parcel;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.outcome === undefined){
const err3 = {instancePath:instancePath+"/parcel",schemaPath:"#/properties/parcel/required",keyword:"required",params:{missingProperty: "outcome"},message:"must have required property '"+"outcome"+"'",schema:schema31.properties.parcel.required,parentSchema:schema31.properties.parcel,data:data2};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data2.note === undefined){
const err4 = {instancePath:instancePath+"/parcel",schemaPath:"#/properties/parcel/required",keyword:"required",params:{missingProperty: "note"},message:"must have required property '"+"note"+"'",schema:schema31.properties.parcel.required,parentSchema:schema31.properties.parcel,data:data2};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data2.result === undefined){
const err5 = {instancePath:instancePath+"/parcel",schemaPath:"#/properties/parcel/required",keyword:"required",params:{missingProperty: "result"},message:"must have required property '"+"result"+"'",schema:schema31.properties.parcel.required,parentSchema:schema31.properties.parcel,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data2.files === undefined){
const err6 = {instancePath:instancePath+"/parcel",schemaPath:"#/properties/parcel/required",keyword:"required",params:{missingProperty: "files"},message:"must have required property '"+"files"+"'",schema:schema31.properties.parcel.required,parentSchema:schema31.properties.parcel,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data2.outcome !== undefined){
let data3 = data2.outcome;
if(typeof data3 !== "string"){
const err7 = {instancePath:instancePath+"/parcel/outcome",schemaPath:"#/properties/parcel/properties/outcome/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.parcel.properties.outcome.type,parentSchema:schema31.properties.parcel.properties.outcome,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data2.note !== undefined){
let data4 = data2.note;
if(typeof data4 !== "string"){
const err8 = {instancePath:instancePath+"/parcel/note",schemaPath:"#/properties/parcel/properties/note/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.parcel.properties.note.type,parentSchema:schema31.properties.parcel.properties.note,data:data4};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data2.files !== undefined){
let data5 = data2.files;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
for(const key0 in data5){
const _errs12 = errors;
if(typeof key0 === "string"){
if(!pattern4.test(key0)){
const err9 = {instancePath:instancePath+"/parcel/files",schemaPath:"#/properties/parcel/properties/files/propertyNames/pattern",keyword:"pattern",params:{pattern: "^[\\w\\[][\\w.\\[\\]-]*$"},message:"must match pattern \""+"^[\\w\\[][\\w.\\[\\]-]*$"+"\"",schema:"^[\\w\\[][\\w.\\[\\]-]*$",parentSchema:schema31.properties.parcel.properties.files.propertyNames,data:key0,propertyName:key0};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
var valid2 = _errs12 === errors;
if(!valid2){
const err10 = {instancePath:instancePath+"/parcel/files",schemaPath:"#/properties/parcel/properties/files/propertyNames",keyword:"propertyNames",params:{propertyName: key0},message:"property name must be valid",schema:schema31.properties.parcel.properties.files.propertyNames,parentSchema:schema31.properties.parcel.properties.files,data:data5};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
for(const key1 in data5){
let data6 = data5[key1];
if(typeof data6 !== "string"){
const err11 = {instancePath:instancePath+"/parcel/files/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/parcel/properties/files/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.parcel.properties.files.additionalProperties.type,parentSchema:schema31.properties.parcel.properties.files.additionalProperties,data:data6};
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
const err12 = {instancePath:instancePath+"/parcel/files",schemaPath:"#/properties/parcel/properties/files/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.parcel.properties.files.type,parentSchema:schema31.properties.parcel.properties.files,data:data5};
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
const err13 = {instancePath:instancePath+"/parcel",schemaPath:"#/properties/parcel/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.parcel.type,parentSchema:schema31.properties.parcel,data:data2};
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
validate20.evaluated = Object.assign({"dynamicProps":false,"dynamicItems":false}, {props: Object.assign(Object.create(emptyObj0), {"version":true,"branch":true,"parcel":true})});
