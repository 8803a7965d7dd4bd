import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { FakeServer } from "./fake-server.js";
import { Schedule } from "./schedule.js";

mock.timers.enable({ apis: ["setTimeout"] });

async function forSeeds(count, check) {
  for (let seed = 1; seed <= count; seed += 1) {
    await check(new Schedule(new FakeServer(), ["a", "b", "c"], seed)).catch((error) => {
      throw new Error(`seed ${seed}: ${error.message}`, { cause: error });
    });
    mock.timers.reset();
    mock.timers.enable({ apis: ["setTimeout"] });
  }
}

test("no move, mistake or hint disappears, and nothing erased comes back", () =>
  forSeeds(1500, async (schedule) => {
    await schedule.run();
    await schedule.heal();
    schedule.assertNothingLostOrRevived();
  }));

test("a win is recorded once and as it was shown, and nothing of it leaks into the next attempt", () =>
  forSeeds(500, async (schedule) => {
    await schedule.run();
    await schedule.heal();
    const winner = schedule.pick(schedule.tabs);
    winner.device.network = schedule.pick(["up", "down", "loses replies", "slow"]);
    await winner.win();
    const { ms, hints } = winner.game.result;
    const { tried } = winner.game.progress;
    await winner.play((game) => {
      game.playAgain();
      game.hintIds.add("again");
    });

    for (const item of schedule.written) schedule.removed.add(item);
    schedule.rewritten.clear();
    schedule.written.add("hint again");
    schedule.counts = (tab) => tab.game.hintIds.has("again");
    // A page without a game would begin an attempt of its own, whose moves do count.
    schedule.pages = schedule.pages.filter((page) => page.stored).concat(schedule.tabs.at(-1));
    await schedule.run();
    await schedule.heal();

    schedule.assertNothingLostOrRevived();
    const wins = [...schedule.server.wins.values()];
    assert.deepEqual(
      wins.map((win) => [win.elapsed_ms, win.hints, win.tried]),
      [[ms, hints, tried]],
    );
  }));
