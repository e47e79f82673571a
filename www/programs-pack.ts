/** The classic script that holds Program mode. */
import { offerPack } from "./kit/pack.ts";
import { programMode } from "./programs/mode.ts";

offerPack("backtrack-programs.js", programMode);
