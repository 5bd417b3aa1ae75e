"""Transcribe with faster-whisper, and print the texts and the elapsed seconds, without model loading, as JSON."""

import argparse
import json
import os
import time

from faster_whisper import BatchedInferencePipeline, WhisperModel


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fastest", action="store_true", help="batched and greedy")
    parser.add_argument("model")
    parser.add_argument("files", nargs="+")
    args = parser.parse_args()

    model = WhisperModel(args.model, device="cpu", compute_type="int8", cpu_threads=len(os.sched_getaffinity(0)))
    engine, options = (BatchedInferencePipeline(model), {"beam_size": 1}) if args.fastest else (model, {})
    start = time.perf_counter()
    texts: list[str] = []
    for file in args.files:
        segments, _ = engine.transcribe(file, **options)
        texts.append(" ".join(segment.text for segment in segments))
    print(json.dumps({"seconds": time.perf_counter() - start, "texts": texts}))


if __name__ == "__main__":
    main()
