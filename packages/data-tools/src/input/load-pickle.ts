import { lazy } from "@toolrail/core";

/** Most commands never meet a pickle, and start sooner without its code. */
export const loadPickle = lazy(() => import("@toolrail/codecs/pickle"));
