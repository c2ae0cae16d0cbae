// A `serve:` adapter for onnxruntime-web: a handshake, then one line of JSON for each request.
import { readdir, readFile, stat, writeFile } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import { createInterface } from "node:readline";
import * as ort from "onnxruntime-web";
import protobuf from "protobufjs";

// The fields of onnx.TensorProto that the workbench writes.
const TensorProto = protobuf
  .parse(
    `syntax = "proto2";
     message TensorProto {
       repeated int64 dims = 1; optional int32 data_type = 2; repeated string string_data = 6;
       optional string name = 8; optional bytes raw_data = 9;
     }`,
  )
  .root.lookupType("TensorProto");

const STRING = 8;
const TYPES = new Map([
  [1, ["float32", Float32Array]], [2, ["uint8", Uint8Array]], [3, ["int8", Int8Array]],
  [4, ["uint16", Uint16Array]], [5, ["int16", Int16Array]], [6, ["int32", Int32Array]],
  [7, ["int64", BigInt64Array]], [STRING, ["string"]], [9, ["bool", Uint8Array]],
  [10, ["float16", Uint16Array]], [11, ["float64", Float64Array]], [12, ["uint32", Uint32Array]],
  [13, ["uint64", BigUint64Array]],
]);
const CODES = new Map([...TYPES].map(([code, [name]]) => [name, code]));

/** The data cannot pass through JavaScript, which is no fault of the runtime. */
class Untestable extends Error {}

function decode(bytes) {
  const { dims, dataType, stringData, name, rawData } = TensorProto.decode(bytes);
  if (!TYPES.has(dataType)) throw new Untestable(`no JavaScript tensor has the ONNX type ${dataType}`);
  const [type, View] = TYPES.get(dataType);
  const data = View ? new View(Uint8Array.from(rawData).buffer) : stringData;
  return [name, new ort.Tensor(type, data, dims.map(Number))];
}

function encode({ type, data, dims }) {
  if (!CODES.has(type)) throw new Untestable(`this adapter does not write ${type}`);
  const content =
    type === "string" ? { stringData: data } : { rawData: new Uint8Array(data.buffer, data.byteOffset, data.byteLength) };
  return TensorProto.encode({ dims, dataType: CODES.get(type), ...content }).finish();
}

/** The files in and below the model's folder whose paths it mentions. External data may have any name. */
async function externalDataOf(bytes, folder) {
  const paths = (await readdir(folder, { recursive: true })).map((path) => path.replaceAll(sep, "/"));
  const found = [];
  for (const path of paths.filter((path) => bytes.includes(path))) {
    if ((await stat(join(folder, path))).isFile()) found.push({ path, data: await readFile(join(folder, path)) });
  }
  return found;
}

async function run({ model, inputs, outputs, further = [] }) {
  const bytes = await readFile(model);
  const externalData = await externalDataOf(bytes, dirname(model));
  const session = await ort.InferenceSession.create(bytes, { externalData, logSeverityLevel: 4 });
  try {
    if (![...session.inputMetadata, ...session.outputMetadata].every((value) => value.isTensor)) {
      throw new Untestable("the JavaScript API carries tensors only");
    }
    const runs = [{ inputs, outputs }, ...further];
    const results = [];
    for (const run of runs) {
      const files = await Promise.all((await readdir(run.inputs)).map((name) => readFile(join(run.inputs, name))));
      results.push(await session.run(Object.fromEntries(files.map(decode))));
    }
    // Only now are the outputs read, since a later run must not spoil them.
    for (const [number, run] of runs.entries()) {
      for (const [index, name] of session.outputNames.entries()) {
        await writeFile(join(run.outputs, `output_${index}.pb`), encode(results[number][name]));
      }
    }
  } finally {
    await session.release();
  }
}

function statusOf(error) {
  if (error instanceof Untestable || /unsupported data type: \d/.test(error.message)) return "untestable";
  const refusal = /Could not find an implementation|Failed to find kernel|No Op registered|not a registered|support/i;
  return refusal.test(error.message) ? "unsupported" : "error";
}

const reply = (message) => console.log(JSON.stringify(message));

ort.env.wasm.numThreads = 1; // the workbench starts one adapter per core
reply({ protocol: 1, name: "onnxruntime-web", version: ort.env.versions.web, batch: 1, histories: true });
for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  await run(request).then(
    () => reply({ id: request.id, status: "ok" }),
    (error) => reply({ id: request.id, status: statusOf(error), message: String(error.message ?? error) }),
  );
}
