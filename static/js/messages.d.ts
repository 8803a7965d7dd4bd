/** The script's messages, which static/script-messages.js puts before each bundle. Undefined if they did not load. */
declare const MESSAGES: { language: string; source: string };
