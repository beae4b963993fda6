// Generated from builtin/schemas/code-result.schema.json by `npm run generate`.
import ucs2length from 'ajv/dist/runtime/ucs2length.js';
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"CodeResult","type":"object","additionalProperties":false,"properties":{"title":{"type":"string","minLength":1,"maxLength":200},"pr_body":{"type":"string","maxLength":60000},"closes_issue":{"type":"boolean"},"exit":{"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"enum":["too-big","spec-conflict","blocked"]},"ids":{"type":"array","minItems":2,"maxItems":2,"items":{"type":"string","pattern":"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"}},"question":{"type":"string","minLength":1,"maxLength":2000}}},"target_branch":{"type":"string","minLength":1,"maxLength":255}}};
const func1 = (ucs2length.default ?? ucs2length);
const pattern4 = new RegExp("^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$", "u");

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
if(!(((((key0 === "title") || (key0 === "pr_body")) || (key0 === "closes_issue")) || (key0 === "exit")) || (key0 === "target_branch"))){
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
if(data.title !== undefined){
let data0 = data.title;
if(typeof data0 === "string"){
if(func1(data0) > 200){
const err1 = {instancePath:instancePath+"/title",schemaPath:"#/properties/title/maxLength",keyword:"maxLength",params:{limit: 200},message:"must NOT have more than 200 characters",schema:200,parentSchema:schema31.properties.title,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(func1(data0) < 1){
const err2 = {instancePath:instancePath+"/title",schemaPath:"#/properties/title/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.title,data:data0};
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
const err3 = {instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.title.type,parentSchema:schema31.properties.title,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.pr_body !== undefined){
let data1 = data.pr_body;
if(typeof data1 === "string"){
if(func1(data1) > 60000){
const err4 = {instancePath:instancePath+"/pr_body",schemaPath:"#/properties/pr_body/maxLength",keyword:"maxLength",params:{limit: 60000},message:"must NOT have more than 60000 characters",schema:60000,parentSchema:schema31.properties.pr_body,data:data1};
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
const err5 = {instancePath:instancePath+"/pr_body",schemaPath:"#/properties/pr_body/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.pr_body.type,parentSchema:schema31.properties.pr_body,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.closes_issue !== undefined){
let data2 = data.closes_issue;
if(typeof data2 !== "boolean"){
const err6 = {instancePath:instancePath+"/closes_issue",schemaPath:"#/properties/closes_issue/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.closes_issue.type,parentSchema:schema31.properties.closes_issue,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.exit !== undefined){
let data3 = data.exit;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.kind === undefined){
const err7 = {instancePath:instancePath+"/exit",schemaPath:"#/properties/exit/required",keyword:"required",params:{missingProperty: "kind"},message:"must have required property '"+"kind"+"'",schema:schema31.properties.exit.required,parentSchema:schema31.properties.exit,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
for(const key1 in data3){
if(!(((key1 === "kind") || (key1 === "ids")) || (key1 === "question"))){
const err8 = {instancePath:instancePath+"/exit",schemaPath:"#/properties/exit/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.exit,data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data3.kind !== undefined){
let data4 = data3.kind;
if(!(((data4 === "too-big") || (data4 === "spec-conflict")) || (data4 === "blocked"))){
const err9 = {instancePath:instancePath+"/exit/kind",schemaPath:"#/properties/exit/properties/kind/enum",keyword:"enum",params:{allowedValues: schema31.properties.exit.properties.kind.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.exit.properties.kind.enum,parentSchema:schema31.properties.exit.properties.kind,data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data3.ids !== undefined){
let data5 = data3.ids;
if(Array.isArray(data5)){
if(data5.length > 2){
const err10 = {instancePath:instancePath+"/exit/ids",schemaPath:"#/properties/exit/properties/ids/maxItems",keyword:"maxItems",params:{limit: 2},message:"must NOT have more than 2 items",schema:2,parentSchema:schema31.properties.exit.properties.ids,data:data5};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(data5.length < 2){
const err11 = {instancePath:instancePath+"/exit/ids",schemaPath:"#/properties/exit/properties/ids/minItems",keyword:"minItems",params:{limit: 2},message:"must NOT have fewer than 2 items",schema:2,parentSchema:schema31.properties.exit.properties.ids,data:data5};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const len0 = data5.length;
for(let i0=0; i0<len0; i0++){
let data6 = data5[i0];
if(typeof data6 === "string"){
if(!pattern4.test(data6)){
const err12 = {instancePath:instancePath+"/exit/ids/" + i0,schemaPath:"#/properties/exit/properties/ids/items/pattern",keyword:"pattern",params:{pattern: "^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"},message:"must match pattern \""+"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$"+"\"",schema:"^REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}$",parentSchema:schema31.properties.exit.properties.ids.items,data:data6};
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
const err13 = {instancePath:instancePath+"/exit/ids/" + i0,schemaPath:"#/properties/exit/properties/ids/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.exit.properties.ids.items.type,parentSchema:schema31.properties.exit.properties.ids.items,data:data6};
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
const err14 = {instancePath:instancePath+"/exit/ids",schemaPath:"#/properties/exit/properties/ids/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.exit.properties.ids.type,parentSchema:schema31.properties.exit.properties.ids,data:data5};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data3.question !== undefined){
let data7 = data3.question;
if(typeof data7 === "string"){
if(func1(data7) > 2000){
const err15 = {instancePath:instancePath+"/exit/question",schemaPath:"#/properties/exit/properties/question/maxLength",keyword:"maxLength",params:{limit: 2000},message:"must NOT have more than 2000 characters",schema:2000,parentSchema:schema31.properties.exit.properties.question,data:data7};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(func1(data7) < 1){
const err16 = {instancePath:instancePath+"/exit/question",schemaPath:"#/properties/exit/properties/question/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.exit.properties.question,data:data7};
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
const err17 = {instancePath:instancePath+"/exit/question",schemaPath:"#/properties/exit/properties/question/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.exit.properties.question.type,parentSchema:schema31.properties.exit.properties.question,data:data7};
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
const err18 = {instancePath:instancePath+"/exit",schemaPath:"#/properties/exit/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.exit.type,parentSchema:schema31.properties.exit,data:data3};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data.target_branch !== undefined){
let data8 = data.target_branch;
if(typeof data8 === "string"){
if(func1(data8) > 255){
const err19 = {instancePath:instancePath+"/target_branch",schemaPath:"#/properties/target_branch/maxLength",keyword:"maxLength",params:{limit: 255},message:"must NOT have more than 255 characters",schema:255,parentSchema:schema31.properties.target_branch,data:data8};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if(func1(data8) < 1){
const err20 = {instancePath:instancePath+"/target_branch",schemaPath:"#/properties/target_branch/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.target_branch,data:data8};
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
const err21 = {instancePath:instancePath+"/target_branch",schemaPath:"#/properties/target_branch/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.target_branch.type,parentSchema:schema31.properties.target_branch,data:data8};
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
const err22 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
