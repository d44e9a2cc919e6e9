"""How long the workbench takes from a click to the marked link, and to the redrawn text.

Needs `chromium` on PATH.

python benchmarks/workbench.py CORPORA/novels/1342_pride_and_prejudice.txt --words 5000
"""

import argparse
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

WATCH = """
window.longest = 0;
const note = ({ duration }) => (longest = Math.max(longest, duration));
new PerformanceObserver((tasks) => tasks.getEntries().forEach(note)).observe({ type: "longtask" });
"""
CORRECT = """async (number) => {
  const marks = [...document.querySelectorAll("mark[data-e]")];
  const pronouns = marks.filter((mark) => /^s?he$/i.test(mark.textContent));
  pronouns[(number * 7 + 20) % pronouns.length].click();
  const since = async (start, isDone) => {
    while (!isDone()) await new Promise((resume) => setTimeout(resume, 10));
    await new Promise(requestAnimationFrame);
    return (performance.now() - start) / 1000;
  };
  const sentence = document.querySelector(".sentence");
  const reason = await since(performance.now(), () => sentence.textContent !== "…");
  const start = performance.now();
  document.querySelector(".options button").click();
  const marked = await since(start, () => true);
  const redrawn = await since(start, () => !document.body.matches(".busy"));
  if (!document.getElementById("outcome")) throw new Error(document.getElementById("panel").innerText);
  return { "a reason": reason, "the link is marked": marked, "the rest follows": redrawn };
}"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("text", type=Path)
    parser.add_argument("--words", type=int, help="take only the first so many")
    parser.add_argument("--corrections", type=int, default=7)
    parser.add_argument("--rules", default="default")
    options = parser.parse_args()
    text = "".join(re.findall(r"\S+\s*", options.text.read_text(encoding="utf-8"))[: options.words])
    command = [Path(sys.executable).with_name("coref-logic"), "serve", "story.txt", "--port", "0"]
    command += ["--rules", options.rules, "--rules", "mine.lp"]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        Path(folder, "story.txt").write_text(text, encoding="utf-8")
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.add_init_script(WATCH)
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
            try:
                started, process = time.monotonic(), psutil.Process(server.pid)
                page.goto(server.stdout.readline())
                page.wait_for_selector("body:not(.busy) .text", state="attached", timeout=0)
                print(f"opened in {time.monotonic() - started:.1f} s")
                used = sum(process.cpu_times()[:2])
                seconds = [page.evaluate(CORRECT, number) for number in range(options.corrections)]
                used = (sum(process.cpu_times()[:2]) - used) / len(seconds)
            finally:
                server.terminate()
        for step in seconds[0]:
            each = [times[step] for times in seconds]
            print(f"{step}: median {statistics.median(each):.2f} s, longest {max(each):.2f} s")
        print(f"the server's CPU time for each: {used:.2f} s")
        print(f"the browser's longest task: {page.evaluate('longest') / 1000:.2f} s")


if __name__ == "__main__":
    main()
