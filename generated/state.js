// Generated from schemas/state.schema.json by `npm run generate`.
"use strict";
export const validate = validate20;
export default validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"StoredState","type":"object","properties":{"published":{"$ref":"#/$defs/keys"},"handoffs":{"$ref":"#/$defs/keys"},"unpublished":{"$ref":"#/$defs/keys"},"head":{"type":"string"},"rounds":{"type":"integer","minimum":0},"receipt":{"type":"object","required":["through","ids","at","outcome","failures","tried","polled"],"properties":{"through":{"type":"string"},"ids":{"type":"array","items":{"type":"string"}},"at":{"type":"string"},"outcome":{"enum":["success","failure","skipped","cancelled"]},"failures":{"type":"integer","minimum":0},"tried":{"type":"string"},"polled":{"type":"integer","minimum":0},"polled_at":{"type":"string"},"head_sha":{"type":"string"},"run_url":{"type":"string"}}},"spend":{"type":"array","items":{"type":"object","required":["id","at","usd","by"],"properties":{"id":{"type":"string"},"at":{"type":"string"},"usd":{"type":"number","minimum":0},"by":{"type":"string"},"assumed":{"type":"boolean"},"result":{"type":"string"},"seconds":{"type":"number","minimum":0}}}},"memory":{}},"$defs":{"keys":{"type":"array","items":{"type":"string"}}}};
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
if(data.receipt !== undefined){
let data8 = data.receipt;
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
if(data8.through === undefined){
const err9 = {instancePath:instancePath+"/receipt",schemaPath:"#/properties/receipt/required",keyword:"required",params:{missingProperty: "through"},message:"must have required property '"+"through"+"'",schema:schema31.properties.receipt.required,parentSchema:schema31.properties.receipt,data:data8};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data8.ids === undefined){
const err10 = {instancePath:instancePath+"/receipt",schemaPath:"#/properties/receipt/required",keyword:"required",params:{missingProperty: "ids"},message:"must have required property '"+"ids"+"'",schema:schema31.properties.receipt.required,parentSchema:schema31.properties.receipt,data:data8};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(data8.at === undefined){
const err11 = {instancePath:instancePath+"/receipt",schemaPath:"#/properties/receipt/required",keyword:"required",params:{missingProperty: "at"},message:"must have required property '"+"at"+"'",schema:schema31.properties.receipt.required,parentSchema:schema31.properties.receipt,data:data8};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data8.outcome === undefined){
const err12 = {instancePath:instancePath+"/receipt",schemaPath:"#/properties/receipt/required",keyword:"required",params:{missingProperty: "outcome"},message:"must have required property '"+"outcome"+"'",schema:schema31.properties.receipt.required,parentSchema:schema31.properties.receipt,data:data8};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data8.failures === undefined){
const err13 = {instancePath:instancePath+"/receipt",schemaPath:"#/properties/receipt/required",keyword:"required",params:{missingProperty: "failures"},message:"must have required property '"+"failures"+"'",schema:schema31.properties.receipt.required,parentSchema:schema31.properties.receipt,data:data8};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if(data8.tried === undefined){
const err14 = {instancePath:instancePath+"/receipt",schemaPath:"#/properties/receipt/required",keyword:"required",params:{missingProperty: "tried"},message:"must have required property '"+"tried"+"'",schema:schema31.properties.receipt.required,parentSchema:schema31.properties.receipt,data:data8};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(data8.polled === undefined){
const err15 = {instancePath:instancePath+"/receipt",schemaPath:"#/properties/receipt/required",keyword:"required",params:{missingProperty: "polled"},message:"must have required property '"+"polled"+"'",schema:schema31.properties.receipt.required,parentSchema:schema31.properties.receipt,data:data8};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(data8.through !== undefined){
let data9 = data8.through;
if(typeof data9 !== "string"){
const err16 = {instancePath:instancePath+"/receipt/through",schemaPath:"#/properties/receipt/properties/through/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.receipt.properties.through.type,parentSchema:schema31.properties.receipt.properties.through,data:data9};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data8.ids !== undefined){
let data10 = data8.ids;
if(Array.isArray(data10)){
const len3 = data10.length;
for(let i3=0; i3<len3; i3++){
let data11 = data10[i3];
if(typeof data11 !== "string"){
const err17 = {instancePath:instancePath+"/receipt/ids/" + i3,schemaPath:"#/properties/receipt/properties/ids/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.receipt.properties.ids.items.type,parentSchema:schema31.properties.receipt.properties.ids.items,data:data11};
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
const err18 = {instancePath:instancePath+"/receipt/ids",schemaPath:"#/properties/receipt/properties/ids/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.receipt.properties.ids.type,parentSchema:schema31.properties.receipt.properties.ids,data:data10};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data8.at !== undefined){
let data12 = data8.at;
if(typeof data12 !== "string"){
const err19 = {instancePath:instancePath+"/receipt/at",schemaPath:"#/properties/receipt/properties/at/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.receipt.properties.at.type,parentSchema:schema31.properties.receipt.properties.at,data:data12};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data8.outcome !== undefined){
let data13 = data8.outcome;
if(!((((data13 === "success") || (data13 === "failure")) || (data13 === "skipped")) || (data13 === "cancelled"))){
const err20 = {instancePath:instancePath+"/receipt/outcome",schemaPath:"#/properties/receipt/properties/outcome/enum",keyword:"enum",params:{allowedValues: schema31.properties.receipt.properties.outcome.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.receipt.properties.outcome.enum,parentSchema:schema31.properties.receipt.properties.outcome,data:data13};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data8.failures !== undefined){
let data14 = data8.failures;
if(!(((typeof data14 == "number") && (!(data14 % 1) && !isNaN(data14))) && (isFinite(data14)))){
const err21 = {instancePath:instancePath+"/receipt/failures",schemaPath:"#/properties/receipt/properties/failures/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.receipt.properties.failures.type,parentSchema:schema31.properties.receipt.properties.failures,data:data14};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 < 0 || isNaN(data14)){
const err22 = {instancePath:instancePath+"/receipt/failures",schemaPath:"#/properties/receipt/properties/failures/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.receipt.properties.failures,data:data14};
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
if(data8.tried !== undefined){
let data15 = data8.tried;
if(typeof data15 !== "string"){
const err23 = {instancePath:instancePath+"/receipt/tried",schemaPath:"#/properties/receipt/properties/tried/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.receipt.properties.tried.type,parentSchema:schema31.properties.receipt.properties.tried,data:data15};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data8.polled !== undefined){
let data16 = data8.polled;
if(!(((typeof data16 == "number") && (!(data16 % 1) && !isNaN(data16))) && (isFinite(data16)))){
const err24 = {instancePath:instancePath+"/receipt/polled",schemaPath:"#/properties/receipt/properties/polled/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.receipt.properties.polled.type,parentSchema:schema31.properties.receipt.properties.polled,data:data16};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
if((typeof data16 == "number") && (isFinite(data16))){
if(data16 < 0 || isNaN(data16)){
const err25 = {instancePath:instancePath+"/receipt/polled",schemaPath:"#/properties/receipt/properties/polled/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.receipt.properties.polled,data:data16};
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
if(data8.polled_at !== undefined){
let data17 = data8.polled_at;
if(typeof data17 !== "string"){
const err26 = {instancePath:instancePath+"/receipt/polled_at",schemaPath:"#/properties/receipt/properties/polled_at/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.receipt.properties.polled_at.type,parentSchema:schema31.properties.receipt.properties.polled_at,data:data17};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data8.head_sha !== undefined){
let data18 = data8.head_sha;
if(typeof data18 !== "string"){
const err27 = {instancePath:instancePath+"/receipt/head_sha",schemaPath:"#/properties/receipt/properties/head_sha/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.receipt.properties.head_sha.type,parentSchema:schema31.properties.receipt.properties.head_sha,data:data18};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data8.run_url !== undefined){
let data19 = data8.run_url;
if(typeof data19 !== "string"){
const err28 = {instancePath:instancePath+"/receipt/run_url",schemaPath:"#/properties/receipt/properties/run_url/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.receipt.properties.run_url.type,parentSchema:schema31.properties.receipt.properties.run_url,data:data19};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
}
else {
const err29 = {instancePath:instancePath+"/receipt",schemaPath:"#/properties/receipt/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.receipt.type,parentSchema:schema31.properties.receipt,data:data8};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
if(data.spend !== undefined){
let data20 = data.spend;
if(Array.isArray(data20)){
const len4 = data20.length;
for(let i4=0; i4<len4; i4++){
let data21 = data20[i4];
if(data21 && typeof data21 == "object" && !Array.isArray(data21)){
if(data21.id === undefined){
const err30 = {instancePath:instancePath+"/spend/" + i4,schemaPath:"#/properties/spend/items/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'",schema:schema31.properties.spend.items.required,parentSchema:schema31.properties.spend.items,data:data21};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
if(data21.at === undefined){
const err31 = {instancePath:instancePath+"/spend/" + i4,schemaPath:"#/properties/spend/items/required",keyword:"required",params:{missingProperty: "at"},message:"must have required property '"+"at"+"'",schema:schema31.properties.spend.items.required,parentSchema:schema31.properties.spend.items,data:data21};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
if(data21.usd === undefined){
const err32 = {instancePath:instancePath+"/spend/" + i4,schemaPath:"#/properties/spend/items/required",keyword:"required",params:{missingProperty: "usd"},message:"must have required property '"+"usd"+"'",schema:schema31.properties.spend.items.required,parentSchema:schema31.properties.spend.items,data:data21};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
if(data21.by === undefined){
const err33 = {instancePath:instancePath+"/spend/" + i4,schemaPath:"#/properties/spend/items/required",keyword:"required",params:{missingProperty: "by"},message:"must have required property '"+"by"+"'",schema:schema31.properties.spend.items.required,parentSchema:schema31.properties.spend.items,data:data21};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
if(data21.id !== undefined){
let data22 = data21.id;
if(typeof data22 !== "string"){
const err34 = {instancePath:instancePath+"/spend/" + i4+"/id",schemaPath:"#/properties/spend/items/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.spend.items.properties.id.type,parentSchema:schema31.properties.spend.items.properties.id,data:data22};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
if(data21.at !== undefined){
let data23 = data21.at;
if(typeof data23 !== "string"){
const err35 = {instancePath:instancePath+"/spend/" + i4+"/at",schemaPath:"#/properties/spend/items/properties/at/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.spend.items.properties.at.type,parentSchema:schema31.properties.spend.items.properties.at,data:data23};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
if(data21.usd !== undefined){
let data24 = data21.usd;
if((typeof data24 == "number") && (isFinite(data24))){
if(data24 < 0 || isNaN(data24)){
const err36 = {instancePath:instancePath+"/spend/" + i4+"/usd",schemaPath:"#/properties/spend/items/properties/usd/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.spend.items.properties.usd,data:data24};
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
const err37 = {instancePath:instancePath+"/spend/" + i4+"/usd",schemaPath:"#/properties/spend/items/properties/usd/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.spend.items.properties.usd.type,parentSchema:schema31.properties.spend.items.properties.usd,data:data24};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
if(data21.by !== undefined){
let data25 = data21.by;
if(typeof data25 !== "string"){
const err38 = {instancePath:instancePath+"/spend/" + i4+"/by",schemaPath:"#/properties/spend/items/properties/by/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.spend.items.properties.by.type,parentSchema:schema31.properties.spend.items.properties.by,data:data25};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
if(data21.assumed !== undefined){
let data26 = data21.assumed;
if(typeof data26 !== "boolean"){
const err39 = {instancePath:instancePath+"/spend/" + i4+"/assumed",schemaPath:"#/properties/spend/items/properties/assumed/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.spend.items.properties.assumed.type,parentSchema:schema31.properties.spend.items.properties.assumed,data:data26};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
if(data21.result !== undefined){
let data27 = data21.result;
if(typeof data27 !== "string"){
const err40 = {instancePath:instancePath+"/spend/" + i4+"/result",schemaPath:"#/properties/spend/items/properties/result/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.spend.items.properties.result.type,parentSchema:schema31.properties.spend.items.properties.result,data:data27};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
if(data21.seconds !== undefined){
let data28 = data21.seconds;
if((typeof data28 == "number") && (isFinite(data28))){
if(data28 < 0 || isNaN(data28)){
const err41 = {instancePath:instancePath+"/spend/" + i4+"/seconds",schemaPath:"#/properties/spend/items/properties/seconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.spend.items.properties.seconds,data:data28};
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
const err42 = {instancePath:instancePath+"/spend/" + i4+"/seconds",schemaPath:"#/properties/spend/items/properties/seconds/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.spend.items.properties.seconds.type,parentSchema:schema31.properties.spend.items.properties.seconds,data:data28};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
}
else {
const err43 = {instancePath:instancePath+"/spend/" + i4,schemaPath:"#/properties/spend/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.spend.items.type,parentSchema:schema31.properties.spend.items,data:data21};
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
const err44 = {instancePath:instancePath+"/spend",schemaPath:"#/properties/spend/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.spend.type,parentSchema:schema31.properties.spend,data:data20};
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
const err45 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = Object.assign({"dynamicProps":false,"dynamicItems":false}, {props: Object.assign(Object.create(emptyObj0), {"published":true,"handoffs":true,"unpublished":true,"head":true,"rounds":true,"receipt":true,"spend":true,"memory":true})});
