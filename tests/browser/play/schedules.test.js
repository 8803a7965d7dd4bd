// The random schedules of tests/js, against the real server.

import { mock, test } from "node:test";
import fs from "node:fs";
import { PUZZLE } from "../../js/fixtures.js";
import { Schedule } from "../../js/schedule.js";
import { Server } from "../support.js";

const SEEDS = 20;

/** It offers what tests/js/fake-server.js does. */
function clientOf({ origin }) {
  const send = (cookie, route, body) =>
    fetch(new URL(route, origin), {
      method: body ? "POST" : "GET",
      headers: { cookie: `saga_visitor=${cookie}`, "content-type": "application/json" },
      body: body && JSON.stringify(body),
      redirect: "manual",
    });
  return {
    async page(cookie) {
      const html = await (await send(cookie, `/play?puzzle=${PUZZLE}`)).text();
      return JSON.parse(html.match(/id="setup">(.*?)<\/script>/)[1]).stored;
    },
    save: async (cookie, save) => (await send(cookie, "/api/games", save)).json(),
    async link(offeredBy, newcomer) {
      const { url } = await (await send(offeredBy, "/api/handovers", { path: "/play" })).json();
      await (await send(newcomer, url, {})).text();
    },
  };
}

test("on the real server, no move disappears and nothing erased comes back", async (t) => {
  const server = new Server();
  await server.start();
  t.after(async () => {
    await server.kill();
    fs.rmSync(server.folder, { recursive: true });
  });
  // The schedule decides when a tab tries again.
  mock.timers.enable({ apis: ["setTimeout"] });
  for (let seed = 1; seed <= SEEDS; seed += 1) {
    const cookies = ["a", "b", "c"].map((device) => `${seed}${device}`.padStart(32, "0"));
    const schedule = new Schedule(clientOf(server), cookies, seed);
    await schedule.run();
    await schedule.heal();
    schedule.assertNothingLostOrRevived();
  }
});
