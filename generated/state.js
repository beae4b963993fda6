// Generated from schemas/state.schema.json by `npm run generate`.
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"StoredState","description":"What an agent remembers about one issue or pull request, as stored in a comment's state marker.","type":"object","properties":{"published":{"description":"The ids of the latest outcomes published.","$ref":"#/$defs/keys"},"handoffs":{"description":"The keys of the latest hand-offs answered.","$ref":"#/$defs/keys"},"unpublished":{"description":"Digests of outcomes saved but not published.","$ref":"#/$defs/keys"},"head":{"description":"The head that the last run worked on.","type":"string"},"rounds":{"type":"integer","minimum":0},"spend":{"description":"The runs whose cost no status comment holds.","type":"array","items":{"type":"object","required":["id","at","usd","by"],"properties":{"id":{"type":"string"},"at":{"type":"string"},"usd":{"type":"number","minimum":0},"by":{"type":"string"},"assumed":{"type":"boolean"},"result":{"type":"string"},"seconds":{"type":"number","minimum":0}}}},"memory":{"description":"The agent's own memory, which it validates when it reads it."}},"$defs":{"keys":{"type":"array","items":{"type":"string"}}}};
const schema32 = {"type":"array","items":{"type":"string"}};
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
if(data.published !== undefined){
let data0 = data.published;
if(Array.isArray(data0)){
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
let data1 = data0[i0];
if(typeof data1 !== "string"){
const err0 = {instancePath:instancePath+"/published/" + i0,schemaPath:"#/$defs/keys/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.items.type,parentSchema:schema32.items,data:data1};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
}
else {
const err1 = {instancePath:instancePath+"/published",schemaPath:"#/$defs/keys/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema32.type,parentSchema:schema32,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.handoffs !== undefined){
let data2 = data.handoffs;
if(Array.isArray(data2)){
const len1 = data2.length;
for(let i1=0; i1<len1; i1++){
let data3 = data2[i1];
if(typeof data3 !== "string"){
const err2 = {instancePath:instancePath+"/handoffs/" + i1,schemaPath:"#/$defs/keys/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.items.type,parentSchema:schema32.items,data:data3};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
else {
const err3 = {instancePath:instancePath+"/handoffs",schemaPath:"#/$defs/keys/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema32.type,parentSchema:schema32,data:data2};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.unpublished !== undefined){
let data4 = data.unpublished;
if(Array.isArray(data4)){
const len2 = data4.length;
for(let i2=0; i2<len2; i2++){
let data5 = data4[i2];
if(typeof data5 !== "string"){
const err4 = {instancePath:instancePath+"/unpublished/" + i2,schemaPath:"#/$defs/keys/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.items.type,parentSchema:schema32.items,data:data5};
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
else {
const err5 = {instancePath:instancePath+"/unpublished",schemaPath:"#/$defs/keys/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema32.type,parentSchema:schema32,data:data4};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.head !== undefined){
let data6 = data.head;
if(typeof data6 !== "string"){
const err6 = {instancePath:instancePath+"/head",schemaPath:"#/properties/head/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.head.type,parentSchema:schema31.properties.head,data:data6};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.rounds !== undefined){
let data7 = data.rounds;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
const err7 = {instancePath:instancePath+"/rounds",schemaPath:"#/properties/rounds/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.rounds.type,parentSchema:schema31.properties.rounds,data:data7};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 < 0 || isNaN(data7)){
const err8 = {instancePath:instancePath+"/rounds",schemaPath:"#/properties/rounds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.rounds,data:data7};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
}
if(data.spend !== undefined){
let data8 = data.spend;
if(Array.isArray(data8)){
const len3 = data8.length;
for(let i3=0; i3<len3; i3++){
let data9 = data8[i3];
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
if(data9.id === undefined){
const err9 = {instancePath:instancePath+"/spend/" + i3,schemaPath:"#/properties/spend/items/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema31.properties.spend.items.required,parentSchema:schema31.properties.spend.items,data:data9};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data9.at === undefined){
const err10 = {instancePath:instancePath+"/spend/" + i3,schemaPath:"#/properties/spend/items/required",keyword:"required",params:{missingProperty: "at"},message:"must have required property '"+"at"+"'",schema:schema31.properties.spend.items.required,parentSchema:schema31.properties.spend.items,data:data9};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(data9.usd === undefined){
const err11 = {instancePath:instancePath+"/spend/" + i3,schemaPath:"#/properties/spend/items/required",keyword:"required",params:{missingProperty: "usd"},message:"must have required property '"+"usd"+"'",schema:schema31.properties.spend.items.required,parentSchema:schema31.properties.spend.items,data:data9};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data9.by === undefined){
const err12 = {instancePath:instancePath+"/spend/" + i3,schemaPath:"#/properties/spend/items/required",keyword:"required",params:{missingProperty: "by"},message:"must have required property '"+"by"+"'",schema:schema31.properties.spend.items.required,parentSchema:schema31.properties.spend.items,data:data9};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data9.id !== undefined){
let data10 = data9.id;
if(typeof data10 !== "string"){
const err13 = {instancePath:instancePath+"/spend/" + i3+"/id",schemaPath:"#/properties/spend/items/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.spend.items.properties.id.type,parentSchema:schema31.properties.spend.items.properties.id,data:data10};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data9.at !== undefined){
let data11 = data9.at;
if(typeof data11 !== "string"){
const err14 = {instancePath:instancePath+"/spend/" + i3+"/at",schemaPath:"#/properties/spend/items/properties/at/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.spend.items.properties.at.type,parentSchema:schema31.properties.spend.items.properties.at,data:data11};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data9.usd !== undefined){
let data12 = data9.usd;
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 < 0 || isNaN(data12)){
const err15 = {instancePath:instancePath+"/spend/" + i3+"/usd",schemaPath:"#/properties/spend/items/properties/usd/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.spend.items.properties.usd,data:data12};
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
const err16 = {instancePath:instancePath+"/spend/" + i3+"/usd",schemaPath:"#/properties/spend/items/properties/usd/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.spend.items.properties.usd.type,parentSchema:schema31.properties.spend.items.properties.usd,data:data12};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data9.by !== undefined){
let data13 = data9.by;
if(typeof data13 !== "string"){
const err17 = {instancePath:instancePath+"/spend/" + i3+"/by",schemaPath:"#/properties/spend/items/properties/by/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.spend.items.properties.by.type,parentSchema:schema31.properties.spend.items.properties.by,data:data13};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data9.assumed !== undefined){
let data14 = data9.assumed;
if(typeof data14 !== "boolean"){
const err18 = {instancePath:instancePath+"/spend/" + i3+"/assumed",schemaPath:"#/properties/spend/items/properties/assumed/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.spend.items.properties.assumed.type,parentSchema:schema31.properties.spend.items.properties.assumed,data:data14};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data9.result !== undefined){
let data15 = data9.result;
if(typeof data15 !== "string"){
const err19 = {instancePath:instancePath+"/spend/" + i3+"/result",schemaPath:"#/properties/spend/items/properties/result/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.spend.items.properties.result.type,parentSchema:schema31.properties.spend.items.properties.result,data:data15};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data9.seconds !== undefined){
let data16 = data9.seconds;
if((typeof data16 == "number") && (isFinite(data16))){
if(data16 < 0 || isNaN(data16)){
const err20 = {instancePath:instancePath+"/spend/" + i3+"/seconds",schemaPath:"#/properties/spend/items/properties/seconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.spend.items.properties.seconds,data:data16};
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
const err21 = {instancePath:instancePath+"/spend/" + i3+"/seconds",schemaPath:"#/properties/spend/items/properties/seconds/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.spend.items.properties.seconds.type,parentSchema:schema31.properties.spend.items.properties.seconds,data:data16};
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
const err22 = {instancePath:instancePath+"/spend/" + i3,schemaPath:"#/properties/spend/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.spend.items.type,parentSchema:schema31.properties.spend.items,data:data9};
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
const err23 = {instancePath:instancePath+"/spend",schemaPath:"#/properties/spend/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.spend.type,parentSchema:schema31.properties.spend,data:data8};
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
validate20.evaluated = Object.assign({"dynamicProps":false,"dynamicItems":false}, {props: Object.assign(Object.create(emptyObj0), {"published":true,"handoffs":true,"unpublished":true,"head":true,"rounds":true,"spend":true,"memory":true})});
