import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { Validator } from "@seriousme/openapi-schema-validator";
import { Server } from "../support.js";

test("the OpenAPI document is valid 3.1, and its references resolve", async (t) => {
  const server = new Server();
  await server.start();
  t.after(async () => {
    await server.kill();
    fs.rmSync(server.folder, { recursive: true });
  });
  const document = await (await fetch(`${server.origin}/api/openapi.json`)).json();

  const validator = new Validator();
  assert.deepEqual(await validator.validate(structuredClone(document)), { valid: true });
  assert.equal(validator.version, "3.1");

  delete document.paths["/api/solve"].post.responses[200].description;
  assert.equal((await validator.validate(document)).valid, false);
});
