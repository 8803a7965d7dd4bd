import { pageData } from "../view/dom.js";
import { Table } from "../view/play/table.js";
import { startWidgets } from "../view/widgets.js";

/** @type {import("../view/play/table.js").Setup} */
const setup = pageData("setup");
startWidgets();
void new Table(setup).start(setup.stored);
