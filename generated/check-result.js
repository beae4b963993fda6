// Generated from schemas/check-result.schema.json by `npm run generate`.
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"CheckResult","type":"object","required":["version","sha","stage","outcome","fault","req"],"properties":{"version":{"const":1},"sha":{"type":"string","pattern":"^[0-9a-f]{40,64}$"},"stage":{"enum":["red-first","full"]},"outcome":{"enum":["green","red"]},"fault":{"enum":["infra","gate","spec","tag","timeout","build","regression","missing","not-red","test",null]},"req":{"type":"array","items":{"type":"string","pattern":"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$","examples":["REQ-CART-48213"]}},"exceptions":{"type":"object","required":["already_met","load_failure"],"properties":{"already_met":{"type":"array","items":{"type":"string","pattern":"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$","examples":["REQ-CART-48213"]}},"load_failure":{"type":"array","items":{"type":"string","pattern":"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$","examples":["REQ-CART-48213"]}}}}}};
const pattern4 = new RegExp("^[0-9a-f]{40,64}$", "u");
const pattern5 = new RegExp("^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$", "u");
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
if(data.sha === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "sha"},message:"must have required property '"+"sha"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.stage === undefined){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "stage"},message:"must have required property '"+"stage"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.outcome === undefined){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "outcome"},message:"must have required property '"+"outcome"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data.fault === undefined){
const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "fault"},message:"must have required property '"+"fault"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data.req === undefined){
const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "req"},message:"must have required property '"+"req"+"'",schema:schema31.required,parentSchema:schema31,data};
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
if(data.sha !== undefined){
let data1 = data.sha;
if(typeof data1 === "string"){
if(!pattern4.test(data1)){
const err7 = {instancePath:instancePath+"/sha",schemaPath:"#/properties/sha/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{40,64}$"},message:"must match pattern \""+"^[0-9a-f]{40,64}$"+"\"",schema:"^[0-9a-f]{40,64}$",parentSchema:schema31.properties.sha,data:data1};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
else {
const err8 = {instancePath:instancePath+"/sha",schemaPath:"#/properties/sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.sha.type,parentSchema:schema31.properties.sha,data:data1};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.stage !== undefined){
let data2 = data.stage;
if(!((data2 === "red-first") || (data2 === "full"))){
const err9 = {instancePath:instancePath+"/stage",schemaPath:"#/properties/stage/enum",keyword:"enum",params:{allowedValues: schema31.properties.stage.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.stage.enum,parentSchema:schema31.properties.stage,data:data2};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.outcome !== undefined){
let data3 = data.outcome;
if(!((data3 === "green") || (data3 === "red"))){
const err10 = {instancePath:instancePath+"/outcome",schemaPath:"#/properties/outcome/enum",keyword:"enum",params:{allowedValues: schema31.properties.outcome.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.outcome.enum,parentSchema:schema31.properties.outcome,data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.fault !== undefined){
let data4 = data.fault;
if(!(((((((((((data4 === "infra") || (data4 === "gate")) || (data4 === "spec")) || (data4 === "tag")) || (data4 === "timeout")) || (data4 === "build")) || (data4 === "regression")) || (data4 === "missing")) || (data4 === "not-red")) || (data4 === "test")) || (data4 === null))){
const err11 = {instancePath:instancePath+"/fault",schemaPath:"#/properties/fault/enum",keyword:"enum",params:{allowedValues: schema31.properties.fault.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.fault.enum,parentSchema:schema31.properties.fault,data:data4};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data.req !== undefined){
let data5 = data.req;
if(Array.isArray(data5)){
const len0 = data5.length;
for(let i0=0; i0<len0; i0++){
let data6 = data5[i0];
if(typeof data6 === "string"){
if(!pattern5.test(data6)){
const err12 = {instancePath:instancePath+"/req/" + i0,schemaPath:"#/properties/req/items/pattern",keyword:"pattern",params:{pattern: "^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"},message:"must match pattern \""+"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"+"\"",schema:"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$",parentSchema:schema31.properties.req.items,data:data6};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
else {
const err13 = {instancePath:instancePath+"/req/" + i0,schemaPath:"#/properties/req/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.req.items.type,parentSchema:schema31.properties.req.items,data:data6};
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
const err14 = {instancePath:instancePath+"/req",schemaPath:"#/properties/req/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.req.type,parentSchema:schema31.properties.req,data:data5};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data.exceptions !== undefined){
let data7 = data.exceptions;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(data7.already_met === undefined){
const err15 = {instancePath:instancePath+"/exceptions",schemaPath:"#/properties/exceptions/required",keyword:"required",params:{missingProperty: "already_met"},message:"must have required property '"+"already_met"+"'",schema:schema31.properties.exceptions.required,parentSchema:schema31.properties.exceptions,data:data7};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(data7.load_failure === undefined){
const err16 = {instancePath:instancePath+"/exceptions",schemaPath:"#/properties/exceptions/required",keyword:"required",params:{missingProperty: "load_failure"},message:"must have required property '"+"load_failure"+"'",schema:schema31.properties.exceptions.required,parentSchema:schema31.properties.exceptions,data:data7};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
if(data7.already_met !== undefined){
let data8 = data7.already_met;
if(Array.isArray(data8)){
const len1 = data8.length;
for(let i1=0; i1<len1; i1++){
let data9 = data8[i1];
if(typeof data9 === "string"){
if(!pattern5.test(data9)){
const err17 = {instancePath:instancePath+"/exceptions/already_met/" + i1,schemaPath:"#/properties/exceptions/properties/already_met/items/pattern",keyword:"pattern",params:{pattern: "^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"},message:"must match pattern \""+"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"+"\"",schema:"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$",parentSchema:schema31.properties.exceptions.properties.already_met.items,data:data9};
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
const err18 = {instancePath:instancePath+"/exceptions/already_met/" + i1,schemaPath:"#/properties/exceptions/properties/already_met/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.exceptions.properties.already_met.items.type,parentSchema:schema31.properties.exceptions.properties.already_met.items,data:data9};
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
const err19 = {instancePath:instancePath+"/exceptions/already_met",schemaPath:"#/properties/exceptions/properties/already_met/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.exceptions.properties.already_met.type,parentSchema:schema31.properties.exceptions.properties.already_met,data:data8};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data7.load_failure !== undefined){
let data10 = data7.load_failure;
if(Array.isArray(data10)){
const len2 = data10.length;
for(let i2=0; i2<len2; i2++){
let data11 = data10[i2];
if(typeof data11 === "string"){
if(!pattern5.test(data11)){
const err20 = {instancePath:instancePath+"/exceptions/load_failure/" + i2,schemaPath:"#/properties/exceptions/properties/load_failure/items/pattern",keyword:"pattern",params:{pattern: "^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"},message:"must match pattern \""+"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"+"\"",schema:"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$",parentSchema:schema31.properties.exceptions.properties.load_failure.items,data:data11};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
else {
const err21 = {instancePath:instancePath+"/exceptions/load_failure/" + i2,schemaPath:"#/properties/exceptions/properties/load_failure/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.exceptions.properties.load_failure.items.type,parentSchema:schema31.properties.exceptions.properties.load_failure.items,data:data11};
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
else {
const err22 = {instancePath:instancePath+"/exceptions/load_failure",schemaPath:"#/properties/exceptions/properties/load_failure/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.exceptions.properties.load_failure.type,parentSchema:schema31.properties.exceptions.properties.load_failure,data:data10};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
}
else {
const err23 = {instancePath:instancePath+"/exceptions",schemaPath:"#/properties/exceptions/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.exceptions.type,parentSchema:schema31.properties.exceptions,data:data7};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
}
else {
const err24 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = Object.assign({"dynamicProps":false,"dynamicItems":false}, {props: Object.assign(Object.create(emptyObj0), {"version":true,"sha":true,"stage":true,"outcome":true,"fault":true,"req":true,"exceptions":true})});
