import type { Services } from "../actions/services.ts";
import type { Tracker } from "./tracker.ts";

export interface JobServices extends Services {
  tracker: Tracker;
}
