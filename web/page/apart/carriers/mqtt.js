// MQTT.js is large, so scripts/build/page.js makes a file of it that only live play fetches.

export { default } from "mqtt";
