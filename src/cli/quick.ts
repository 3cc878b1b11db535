// The entry of the one-file build, which loads nothing on demand. It holds the commands that start
// quick (see start.ts), since scripts run those by the thousand.
import { COMMANDS } from "./command-list.ts";
import * as evalCommand from "./commands/eval.ts";
import * as solveCommand from "./commands/solve.ts";

COMMANDS.eval.load = async () => evalCommand;
COMMANDS.solve.load = async () => solveCommand;

export { startProgram } from "./program.ts";
