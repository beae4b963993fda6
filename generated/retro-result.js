// Generated from builtin/schemas/retro-result.schema.json by `npm run generate`.
import ucs2length from 'ajv/dist/runtime/ucs2length.js';
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"RetroResult","type":"object","additionalProperties":false,"required":["summary","proposals"],"properties":{"summary":{"type":"string","pattern":"\\S","maxLength":32768},"proposals":{"type":"array","maxItems":3,"items":{"title":"Proposal","type":"object","additionalProperties":false,"required":["target_repo","title","what_happened","what_could_go_better","proposed_change","validation_criteria"],"properties":{"target_repo":{"type":"string","pattern":"^[A-Za-z0-9][A-Za-z0-9_-]*/(?!\\.+$)[A-Za-z0-9._-]+$","examples":["acme/widgets"],"maxLength":140},"title":{"type":"string","pattern":"\\S","maxLength":256},"what_happened":{"$ref":"#/$defs/section"},"what_could_go_better":{"$ref":"#/$defs/section"},"proposed_change":{"$ref":"#/$defs/section"},"validation_criteria":{"$ref":"#/$defs/section"}}}}},"$defs":{"section":{"type":"string","pattern":"\\S","maxLength":8192}}};
const schema32 = {"type":"string","pattern":"\\S","maxLength":8192};
const func1 = (ucs2length.default ?? ucs2length);
const pattern4 = new RegExp("\\S", "u");
const pattern5 = new RegExp("^[A-Za-z0-9][A-Za-z0-9_-]*/(?!\\.+$)[A-Za-z0-9._-]+$", "u");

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
if(data.summary === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "summary"},message:"must have required property '"+"summary"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.proposals === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "proposals"},message:"must have required property '"+"proposals"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!((key0 === "summary") || (key0 === "proposals"))){
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.summary !== undefined){
let data0 = data.summary;
if(typeof data0 === "string"){
if(func1(data0) > 32768){
const err3 = {instancePath:instancePath+"/summary",schemaPath:"#/properties/summary/maxLength",keyword:"maxLength",params:{limit: 32768},message:"must NOT have more than 32768 characters",schema:32768,parentSchema:schema31.properties.summary,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(!pattern4.test(data0)){
const err4 = {instancePath:instancePath+"/summary",schemaPath:"#/properties/summary/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\"",schema:"\\S",parentSchema:schema31.properties.summary,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/summary",schemaPath:"#/properties/summary/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.summary.type,parentSchema:schema31.properties.summary,data:data0};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.proposals !== undefined){
let data1 = data.proposals;
if(Array.isArray(data1)){
if(data1.length > 3){
const err6 = {instancePath:instancePath+"/proposals",schemaPath:"#/properties/proposals/maxItems",keyword:"maxItems",params:{limit: 3},message:"must NOT have more than 3 items",schema:3,parentSchema:schema31.properties.proposals,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.target_repo === undefined){
const err7 = {instancePath:instancePath+"/proposals/" + i0,schemaPath:"#/properties/proposals/items/required",keyword:"required",params:{missingProperty: "target_repo"},message:"must have required property '"+"target_repo"+"'",schema:schema31.properties.proposals.items.required,parentSchema:schema31.properties.proposals.items,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data2.title === undefined){
const err8 = {instancePath:instancePath+"/proposals/" + i0,schemaPath:"#/properties/proposals/items/required",keyword:"required",params:{missingProperty: "title"},message:"must have required property '"+"title"+"'",schema:schema31.properties.proposals.items.required,parentSchema:schema31.properties.proposals.items,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data2.what_happened === undefined){
const err9 = {instancePath:instancePath+"/proposals/" + i0,schemaPath:"#/properties/proposals/items/required",keyword:"required",params:{missingProperty: "what_happened"},message:"must have required property '"+"what_happened"+"'",schema:schema31.properties.proposals.items.required,parentSchema:schema31.properties.proposals.items,data:data2};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data2.what_could_go_better === undefined){
const err10 = {instancePath:instancePath+"/proposals/" + i0,schemaPath:"#/properties/proposals/items/required",keyword:"required",params:{missingProperty: "what_could_go_better"},message:"must have required property '"+"what_could_go_better"+"'",schema:schema31.properties.proposals.items.required,parentSchema:schema31.properties.proposals.items,data:data2};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(data2.proposed_change === undefined){
const err11 = {instancePath:instancePath+"/proposals/" + i0,schemaPath:"#/properties/proposals/items/required",keyword:"required",params:{missingProperty: "proposed_change"},message:"must have required property '"+"proposed_change"+"'",schema:schema31.properties.proposals.items.required,parentSchema:schema31.properties.proposals.items,data:data2};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data2.validation_criteria === undefined){
const err12 = {instancePath:instancePath+"/proposals/" + i0,schemaPath:"#/properties/proposals/items/required",keyword:"required",params:{missingProperty: "validation_criteria"},message:"must have required property '"+"validation_criteria"+"'",schema:schema31.properties.proposals.items.required,parentSchema:schema31.properties.proposals.items,data:data2};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
for(const key1 in data2){
if(!((((((key1 === "target_repo") || (key1 === "title")) || (key1 === "what_happened")) || (key1 === "what_could_go_better")) || (key1 === "proposed_change")) || (key1 === "validation_criteria"))){
const err13 = {instancePath:instancePath+"/proposals/" + i0,schemaPath:"#/properties/proposals/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.proposals.items,data:data2};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data2.target_repo !== undefined){
let data3 = data2.target_repo;
if(typeof data3 === "string"){
if(func1(data3) > 140){
const err14 = {instancePath:instancePath+"/proposals/" + i0+"/target_repo",schemaPath:"#/properties/proposals/items/properties/target_repo/maxLength",keyword:"maxLength",params:{limit: 140},message:"must NOT have more than 140 characters",schema:140,parentSchema:schema31.properties.proposals.items.properties.target_repo,data:data3};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(!pattern5.test(data3)){
const err15 = {instancePath:instancePath+"/proposals/" + i0+"/target_repo",schemaPath:"#/properties/proposals/items/properties/target_repo/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9][A-Za-z0-9_-]*/(?!\\.+$)[A-Za-z0-9._-]+$"},message:"must match pattern \""+"^[A-Za-z0-9][A-Za-z0-9_-]*/(?!\\.+$)[A-Za-z0-9._-]+$"+"\"",schema:"^[A-Za-z0-9][A-Za-z0-9_-]*/(?!\\.+$)[A-Za-z0-9._-]+$",parentSchema:schema31.properties.proposals.items.properties.target_repo,data:data3};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
else {
const err16 = {instancePath:instancePath+"/proposals/" + i0+"/target_repo",schemaPath:"#/properties/proposals/items/properties/target_repo/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.proposals.items.properties.target_repo.type,parentSchema:schema31.properties.proposals.items.properties.target_repo,data:data3};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data2.title !== undefined){
let data4 = data2.title;
if(typeof data4 === "string"){
if(func1(data4) > 256){
const err17 = {instancePath:instancePath+"/proposals/" + i0+"/title",schemaPath:"#/properties/proposals/items/properties/title/maxLength",keyword:"maxLength",params:{limit: 256},message:"must NOT have more than 256 characters",schema:256,parentSchema:schema31.properties.proposals.items.properties.title,data:data4};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(!pattern4.test(data4)){
const err18 = {instancePath:instancePath+"/proposals/" + i0+"/title",schemaPath:"#/properties/proposals/items/properties/title/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\"",schema:"\\S",parentSchema:schema31.properties.proposals.items.properties.title,data:data4};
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
const err19 = {instancePath:instancePath+"/proposals/" + i0+"/title",schemaPath:"#/properties/proposals/items/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.proposals.items.properties.title.type,parentSchema:schema31.properties.proposals.items.properties.title,data:data4};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data2.what_happened !== undefined){
let data5 = data2.what_happened;
if(typeof data5 === "string"){
if(func1(data5) > 8192){
const err20 = {instancePath:instancePath+"/proposals/" + i0+"/what_happened",schemaPath:"#/$defs/section/maxLength",keyword:"maxLength",params:{limit: 8192},message:"must NOT have more than 8192 characters",schema:8192,parentSchema:schema32,data:data5};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if(!pattern4.test(data5)){
const err21 = {instancePath:instancePath+"/proposals/" + i0+"/what_happened",schemaPath:"#/$defs/section/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\"",schema:"\\S",parentSchema:schema32,data:data5};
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
const err22 = {instancePath:instancePath+"/proposals/" + i0+"/what_happened",schemaPath:"#/$defs/section/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data5};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data2.what_could_go_better !== undefined){
let data6 = data2.what_could_go_better;
if(typeof data6 === "string"){
if(func1(data6) > 8192){
const err23 = {instancePath:instancePath+"/proposals/" + i0+"/what_could_go_better",schemaPath:"#/$defs/section/maxLength",keyword:"maxLength",params:{limit: 8192},message:"must NOT have more than 8192 characters",schema:8192,parentSchema:schema32,data:data6};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
if(!pattern4.test(data6)){
const err24 = {instancePath:instancePath+"/proposals/" + i0+"/what_could_go_better",schemaPath:"#/$defs/section/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\"",schema:"\\S",parentSchema:schema32,data:data6};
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
const err25 = {instancePath:instancePath+"/proposals/" + i0+"/what_could_go_better",schemaPath:"#/$defs/section/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data6};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
if(data2.proposed_change !== undefined){
let data7 = data2.proposed_change;
if(typeof data7 === "string"){
if(func1(data7) > 8192){
const err26 = {instancePath:instancePath+"/proposals/" + i0+"/proposed_change",schemaPath:"#/$defs/section/maxLength",keyword:"maxLength",params:{limit: 8192},message:"must NOT have more than 8192 characters",schema:8192,parentSchema:schema32,data:data7};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
if(!pattern4.test(data7)){
const err27 = {instancePath:instancePath+"/proposals/" + i0+"/proposed_change",schemaPath:"#/$defs/section/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\"",schema:"\\S",parentSchema:schema32,data:data7};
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
const err28 = {instancePath:instancePath+"/proposals/" + i0+"/proposed_change",schemaPath:"#/$defs/section/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data7};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
if(data2.validation_criteria !== undefined){
let data8 = data2.validation_criteria;
if(typeof data8 === "string"){
if(func1(data8) > 8192){
const err29 = {instancePath:instancePath+"/proposals/" + i0+"/validation_criteria",schemaPath:"#/$defs/section/maxLength",keyword:"maxLength",params:{limit: 8192},message:"must NOT have more than 8192 characters",schema:8192,parentSchema:schema32,data:data8};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if(!pattern4.test(data8)){
const err30 = {instancePath:instancePath+"/proposals/" + i0+"/validation_criteria",schemaPath:"#/$defs/section/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\"",schema:"\\S",parentSchema:schema32,data:data8};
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
const err31 = {instancePath:instancePath+"/proposals/" + i0+"/validation_criteria",schemaPath:"#/$defs/section/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.type,parentSchema:schema32,data:data8};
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
const err32 = {instancePath:instancePath+"/proposals/" + i0,schemaPath:"#/properties/proposals/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.proposals.items.type,parentSchema:schema31.properties.proposals.items,data:data2};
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
const err33 = {instancePath:instancePath+"/proposals",schemaPath:"#/properties/proposals/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.proposals.type,parentSchema:schema31.properties.proposals,data:data1};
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
const err34 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
