import sirv from "sirv";
import { serve } from "../serve.ts";
import "./build.ts";

const port = Number(process.env.PORT ?? 8080);
if (!Number.isInteger(port) || port < 0 || port > 65535) {
  throw new Error(`PORT must be a whole number from 0 to 65535, not "${process.env.PORT}".`);
}
const { origin } = await serve(sirv("dist", { dev: true }), port);
console.log(`\nBacktrack Player is at ${origin}/`);
