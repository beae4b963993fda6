// Generated from schemas/requirement.schema.json by `npm run generate`.
import ucs2length from 'ajv/dist/runtime/ucs2length.js';
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"RequirementFile","type":"object","additionalProperties":false,"required":["id","type","text","applies_to","status"],"properties":{"id":{"type":"string","pattern":"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$","examples":["REQ-CART-48213"]},"type":{"enum":["ubiquitous","event-driven","state-driven","unwanted-behavior","optional-feature","complex"]},"text":{"type":"string","minLength":1,"maxLength":2000},"applies_to":{"type":"object","additionalProperties":false,"properties":{"interfaces":{"type":"array","items":{"type":"string","minLength":1}},"scopes":{"type":"array","items":{"type":"string","minLength":1}}}},"relationships":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["type","target"],"properties":{"type":{"enum":["depends-on","supersedes","related-to"]},"target":{"type":"string","pattern":"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$","examples":["REQ-CART-48213"]}}}},"status":{"enum":["active","retired"]},"sources":{"type":"array","items":{"type":"string","minLength":1,"pattern":"^#?[1-9][0-9]{0,8}$","examples":["\"#12\""]}}}};
const pattern4 = new RegExp("^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$", "u");
const pattern6 = new RegExp("^#?[1-9][0-9]{0,8}$", "u");
const func1 = (ucs2length.default ?? ucs2length);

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
if(data.id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.type === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.text === undefined){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "text"},message:"must have required property '"+"text"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.applies_to === undefined){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "applies_to"},message:"must have required property '"+"applies_to"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data.status === undefined){
const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "status"},message:"must have required property '"+"status"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
for(const key0 in data){
if(!(((((((key0 === "id") || (key0 === "type")) || (key0 === "text")) || (key0 === "applies_to")) || (key0 === "relationships")) || (key0 === "status")) || (key0 === "sources"))){
const err5 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.id !== undefined){
let data0 = data.id;
if(typeof data0 === "string"){
if(!pattern4.test(data0)){
const err6 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/pattern",keyword:"pattern",params:{pattern: "^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"},message:"must match pattern \""+"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"+"\"",schema:"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$",parentSchema:schema31.properties.id,data:data0};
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
const err7 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.id.type,parentSchema:schema31.properties.id,data:data0};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.type !== undefined){
let data1 = data.type;
if(!((((((data1 === "ubiquitous") || (data1 === "event-driven")) || (data1 === "state-driven")) || (data1 === "unwanted-behavior")) || (data1 === "optional-feature")) || (data1 === "complex"))){
const err8 = {instancePath:instancePath+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues: schema31.properties.type.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.type.enum,parentSchema:schema31.properties.type,data:data1};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.text !== undefined){
let data2 = data.text;
if(typeof data2 === "string"){
if(func1(data2) > 2000){
const err9 = {instancePath:instancePath+"/text",schemaPath:"#/properties/text/maxLength",keyword:"maxLength",params:{limit: 2000},message:"must NOT have more than 2000 characters",schema:2000,parentSchema:schema31.properties.text,data:data2};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(func1(data2) < 1){
const err10 = {instancePath:instancePath+"/text",schemaPath:"#/properties/text/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.text,data:data2};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
else {
const err11 = {instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.text.type,parentSchema:schema31.properties.text,data:data2};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data.applies_to !== undefined){
let data3 = data.applies_to;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
for(const key1 in data3){
if(!((key1 === "interfaces") || (key1 === "scopes"))){
const err12 = {instancePath:instancePath+"/applies_to",schemaPath:"#/properties/applies_to/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.applies_to,data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data3.interfaces !== undefined){
let data4 = data3.interfaces;
if(Array.isArray(data4)){
const len0 = data4.length;
for(let i0=0; i0<len0; i0++){
let data5 = data4[i0];
if(typeof data5 === "string"){
if(func1(data5) < 1){
const err13 = {instancePath:instancePath+"/applies_to/interfaces/" + i0,schemaPath:"#/properties/applies_to/properties/interfaces/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.applies_to.properties.interfaces.items,data:data5};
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
const err14 = {instancePath:instancePath+"/applies_to/interfaces/" + i0,schemaPath:"#/properties/applies_to/properties/interfaces/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.applies_to.properties.interfaces.items.type,parentSchema:schema31.properties.applies_to.properties.interfaces.items,data:data5};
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
const err15 = {instancePath:instancePath+"/applies_to/interfaces",schemaPath:"#/properties/applies_to/properties/interfaces/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.applies_to.properties.interfaces.type,parentSchema:schema31.properties.applies_to.properties.interfaces,data:data4};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data3.scopes !== undefined){
let data6 = data3.scopes;
if(Array.isArray(data6)){
const len1 = data6.length;
for(let i1=0; i1<len1; i1++){
let data7 = data6[i1];
if(typeof data7 === "string"){
if(func1(data7) < 1){
const err16 = {instancePath:instancePath+"/applies_to/scopes/" + i1,schemaPath:"#/properties/applies_to/properties/scopes/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.applies_to.properties.scopes.items,data:data7};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
else {
const err17 = {instancePath:instancePath+"/applies_to/scopes/" + i1,schemaPath:"#/properties/applies_to/properties/scopes/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.applies_to.properties.scopes.items.type,parentSchema:schema31.properties.applies_to.properties.scopes.items,data:data7};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
}
else {
const err18 = {instancePath:instancePath+"/applies_to/scopes",schemaPath:"#/properties/applies_to/properties/scopes/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.applies_to.properties.scopes.type,parentSchema:schema31.properties.applies_to.properties.scopes,data:data6};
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
const err19 = {instancePath:instancePath+"/applies_to",schemaPath:"#/properties/applies_to/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.applies_to.type,parentSchema:schema31.properties.applies_to,data:data3};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data.relationships !== undefined){
let data8 = data.relationships;
if(Array.isArray(data8)){
const len2 = data8.length;
for(let i2=0; i2<len2; i2++){
let data9 = data8[i2];
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
if(data9.type === undefined){
const err20 = {instancePath:instancePath+"/relationships/" + i2,schemaPath:"#/properties/relationships/items/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'",schema:schema31.properties.relationships.items.required,parentSchema:schema31.properties.relationships.items,data:data9};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if(data9.target === undefined){
const err21 = {instancePath:instancePath+"/relationships/" + i2,schemaPath:"#/properties/relationships/items/required",keyword:"required",params:{missingProperty: "target"},message:"must have required property '"+"target"+"'",schema:schema31.properties.relationships.items.required,parentSchema:schema31.properties.relationships.items,data:data9};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
for(const key2 in data9){
if(!((key2 === "type") || (key2 === "target"))){
const err22 = {instancePath:instancePath+"/relationships/" + i2,schemaPath:"#/properties/relationships/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.relationships.items,data:data9};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data9.type !== undefined){
let data10 = data9.type;
if(!(((data10 === "depends-on") || (data10 === "supersedes")) || (data10 === "related-to"))){
const err23 = {instancePath:instancePath+"/relationships/" + i2+"/type",schemaPath:"#/properties/relationships/items/properties/type/enum",keyword:"enum",params:{allowedValues: schema31.properties.relationships.items.properties.type.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.relationships.items.properties.type.enum,parentSchema:schema31.properties.relationships.items.properties.type,data:data10};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data9.target !== undefined){
let data11 = data9.target;
if(typeof data11 === "string"){
if(!pattern4.test(data11)){
const err24 = {instancePath:instancePath+"/relationships/" + i2+"/target",schemaPath:"#/properties/relationships/items/properties/target/pattern",keyword:"pattern",params:{pattern: "^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"},message:"must match pattern \""+"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"+"\"",schema:"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$",parentSchema:schema31.properties.relationships.items.properties.target,data:data11};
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
const err25 = {instancePath:instancePath+"/relationships/" + i2+"/target",schemaPath:"#/properties/relationships/items/properties/target/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.relationships.items.properties.target.type,parentSchema:schema31.properties.relationships.items.properties.target,data:data11};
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
const err26 = {instancePath:instancePath+"/relationships/" + i2,schemaPath:"#/properties/relationships/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.relationships.items.type,parentSchema:schema31.properties.relationships.items,data:data9};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
}
else {
const err27 = {instancePath:instancePath+"/relationships",schemaPath:"#/properties/relationships/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.relationships.type,parentSchema:schema31.properties.relationships,data:data8};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data.status !== undefined){
let data12 = data.status;
if(!((data12 === "active") || (data12 === "retired"))){
const err28 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/enum",keyword:"enum",params:{allowedValues: schema31.properties.status.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.status.enum,parentSchema:schema31.properties.status,data:data12};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
if(data.sources !== undefined){
let data13 = data.sources;
if(Array.isArray(data13)){
const len3 = data13.length;
for(let i3=0; i3<len3; i3++){
let data14 = data13[i3];
if(typeof data14 === "string"){
if(func1(data14) < 1){
const err29 = {instancePath:instancePath+"/sources/" + i3,schemaPath:"#/properties/sources/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.sources.items,data:data14};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if(!pattern6.test(data14)){
const err30 = {instancePath:instancePath+"/sources/" + i3,schemaPath:"#/properties/sources/items/pattern",keyword:"pattern",params:{pattern: "^#?[1-9][0-9]{0,8}$"},message:"must match pattern \""+"^#?[1-9][0-9]{0,8}$"+"\"",schema:"^#?[1-9][0-9]{0,8}$",parentSchema:schema31.properties.sources.items,data:data14};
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
const err31 = {instancePath:instancePath+"/sources/" + i3,schemaPath:"#/properties/sources/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.sources.items.type,parentSchema:schema31.properties.sources.items,data:data14};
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
const err32 = {instancePath:instancePath+"/sources",schemaPath:"#/properties/sources/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.sources.type,parentSchema:schema31.properties.sources,data:data13};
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
const err33 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
