import type { Services } from "../actions/services.ts";
import type { ContactBook } from "./contacts.ts";

export interface PeopleServices extends Services {
  contacts: ContactBook;
}
