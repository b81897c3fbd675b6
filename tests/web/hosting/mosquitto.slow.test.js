import { describeAnyBroker } from "./any-broker.js";

describeAnyBroker("Mosquitto");
