"""Runs one script inside the sandbox, and answers the engine.

scripts/messages.h describes what the two send each other. The script can tamper with all of this,
so the engine trusts none of it.
"""

from __future__ import annotations

import _ast
import faulthandler
import os
import resource
import select
import signal
import sys
import time
from array import array
from io import StringIO
from struct import Struct
from types import ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, FrameType
    from typing import Any, NoReturn

    Function = Callable[..., Any]

FILE_NAME = "<script>"
LARGEST_TERM = 1e200
HEADER = Struct("=IfB")
NUMBER = Struct("=I")
MEASURE = Struct("=8sI")
CHOOSE = Struct("=8sII")

# Limits on processes do not hold for root. This also gives everyone the same clear message.
REFUSED_EVENTS = frozenset(
    {
        "_thread.start_joinable_thread",
        "_thread.start_new_thread",
        "ctypes.dlopen",
        "os.exec",
        "os.fork",
        "os.forkpty",
        "os.kill",
        "os.killpg",
        "os.posix_spawn",
        "os.system",
        "subprocess.Popen",
    }
)

connection = os.dup(0)
incoming = os.fdopen(connection, "rb")


def send(kind: bytes, payload: bytes = b"", seconds: float = 0) -> None:
    rest = memoryview(HEADER.pack(len(payload), seconds, kind[0]) + payload)
    while rest:
        rest = rest[os.write(connection, rest) :]


def receive() -> tuple[int, bytes]:
    header = incoming.read(HEADER.size)
    if len(header) < HEADER.size:
        os._exit(0)
    size, _, kind = HEADER.unpack(header)
    return kind, incoming.read(size)


def join(*fields: object) -> bytes:
    return b"".join(
        str(field).replace("\0", " ").encode(errors="replace") + b"\0" for field in fields
    )


def fail(line: int, kind: str, subject: str = "", text: str = "") -> NoReturn:
    """Ends the process, so that no `except` in the script can swallow the failure."""
    send(b"F", join(line, kind, subject, text[:300]))
    os._exit(0)


def find_line(frame: FrameType | None) -> int:
    while frame is not None and frame.f_code.co_filename != FILE_NAME:
        frame = frame.f_back
    return frame.f_lineno if frame is not None else 0


def fail_with(error: BaseException) -> NoReturn:
    line, trace = 0, error.__traceback__
    while trace is not None:
        if trace.tb_frame.f_code.co_filename == FILE_NAME:
            line = trace.tb_lineno
        trace = trace.tb_next
    if isinstance(error, MemoryError):
        fail(line, "memory")
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        fail(error.lineno or 0, "exception", type(error).__name__, error.msg)
    fail(line, "exception", type(error).__name__, str(error))


def refuse_processes(event: str, arguments: object) -> None:
    if event in REFUSED_EVENTS:
        raise PermissionError("a script cannot use processes, threads or native libraries")


def limit(kind: int, most: int) -> None:
    hard = resource.getrlimit(kind)[1]
    most = most if hard == resource.RLIM_INFINITY else min(most, hard)
    resource.setrlimit(kind, (most, most))


def make_module(name: str, source: str) -> Any:
    sys.modules[name] = module = ModuleType(name)
    exec(compile(source, name + ".py", "exec"), vars(module))
    return module


def make_random_repeat() -> Function:
    """Makes even random.seed() and random.Random() follow the seed. Returns what sets it."""
    random: Any = __import__("random")
    set_seed = random.Random.seed

    def seed(self: Any, a: Any = None, version: int = 2) -> None:
        set_seed(self, random.getrandbits(64) if a is None else a, version)

    random.Random.seed = seed
    random.seed = seed.__get__(random.getrandbits.__self__)
    return random.seed


def compile_with_depth(source: str, depth: int) -> CodeType:
    """Puts the depth where the script assigns DEPTH, so that all it derives from DEPTH follows,
    such as a parameter's default. Importing `ast` would take longer than starting Python."""
    tree: Any = compile(source, FILE_NAME, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
    for line in tree.body:
        if isinstance(line, (_ast.Assign, _ast.AnnAssign)) and line.value is not None:
            target = line.targets[0] if isinstance(line, _ast.Assign) else line.target
            if isinstance(target, _ast.Name) and target.id == "DEPTH":
                line.value = _ast.Constant(depth, lineno=line.lineno, col_offset=0)
    return compile(tree, FILE_NAME, "exec", dont_inherit=True)


def to_number(value: Any) -> float:
    """NaN for all that is no number."""
    try:
        return array("d", [value])[0]
    except (TypeError, OverflowError):
        return float("nan")


class Output(StringIO):
    """Collects what the script prints, up to a limit."""

    def __init__(self, most: int) -> None:
        super().__init__()
        self.most = most

    def restart(self) -> None:
        self.seek(0)
        self.truncate()

    def write(self, text: str) -> int:
        if self.tell() + len(text) > self.most:
            fail(find_line(sys._getframe()), "output")
        return super().write(text)


class Engine:
    """What a State needs during one decision."""

    def __init__(self, read_boards: Function) -> None:
        self.read_boards = read_boards
        self.visits = array("I")

    def ask(self, kind: bytes, state: int) -> bytes:
        os.write(connection, HEADER.pack(NUMBER.size, 0, kind[0]) + NUMBER.pack(state))
        kind_of_answer, answer = receive()
        if kind_of_answer == ord("X"):
            fail(find_line(sys._getframe()), "states")
        return answer


class Tracer:
    """Finds the line at which a function returns. If given the class of states, it also notes the
    number that any function of the script returns for a state."""

    def __init__(self, state_class: Any = None) -> None:
        self.state_class = state_class
        self.first_frame: FrameType | None = None
        self.values: dict[int, float] = {}

    def call(self, function: Function, argument: Any) -> tuple[Any, int]:
        sys.settrace(self.on_call)
        try:
            return function(argument), self.first_frame.f_lineno if self.first_frame else 0
        finally:
            sys.settrace(None)

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Function | None:
        code = frame.f_code
        if code.co_filename != FILE_NAME:
            return None
        if self.first_frame is None:
            self.first_frame = frame
            if self.state_class is None:
                sys.settrace(None)
            return None
        for name in code.co_varnames[: code.co_argcount]:
            state = frame.f_locals.get(name)
            if type(state) is self.state_class:
                frame.f_trace_lines = False
                return self.watch(state._siblings.first + state._index)
        return None

    def watch(self, state: int) -> Function:
        def on_event(frame: FrameType, event: str, result: Any) -> None:
            # A search often returns its value together with a move.
            for value in result if type(result) is tuple else (result,):
                if event == "return" and type(value) in (int, float):
                    self.values[state] = to_number(value)
                    break

        return on_event


class Script:
    def __init__(self, module: str, board: str, source: str, output: Output) -> None:
        self.module = make_module("thinkaloud", module)
        self.game = make_module("board", board)
        self.code = compile(source, FILE_NAME, "exec", dont_inherit=True)
        self.source = source
        self.output = output
        self.seed = make_random_repeat() if "random" in source else None
        self.names = self.run(b"")
        self.depth = self.names.get("DEPTH", "")
        self.terms = list(self.module._terms)
        self.line_values: dict[str, dict[Any, Any]] = {}

    def run(self, seed: bytes) -> dict[str, Any]:
        """Runs the script from its first line, and returns its global names."""
        if self.seed is not None:
            self.seed(seed)
        sys.modules["script"] = script = ModuleType("script")
        vars(script).update(exit=sys.exit, quit=sys.exit)
        exec(self.code, vars(script))
        return vars(script)

    def find_definition(self, function: Any) -> int:
        return self.module._find_code(function).co_firstlineno

    def outline(self) -> bytes:
        choose = self.names.get("choose")
        try:
            self.module._check_parameters(choose, "state")
        except TypeError as error:
            fail(self.find_definition(choose), "exception", "TypeError", str(error))
        fields = [int(callable(choose)), str(self.depth)[:20]]
        for function, weight, each in self.terms:
            description = " ".join((function.__doc__ or "").split())
            fields += [function.__name__, weight, each, self.find_definition(function)]
            fields += [description[:500]]
        return join(*fields)

    def seeded(self, function: Function, seed: bytes) -> Function:
        """A term must give a board the same value each time, even if it draws random numbers."""
        if self.seed is None:
            return function
        reseed: Function = self.seed

        def call(subject: Any) -> Any:
            reseed(seed + repr(subject).encode())
            return function(subject)

        return call

    def rate(self, function: Function, subjects: list[Any], seed: bytes) -> array[float]:
        call = self.seeded(function, seed)
        results = list(map(call, subjects))
        try:
            values = array("d", results)
            if sum(map(abs, values)) <= LARGEST_TERM:
                return values
        except (TypeError, OverflowError):
            pass
        for subject, result in zip(subjects, results):  # noqa: B905 (Python 3.9 has no `strict`)
            if not abs(to_number(result)) <= LARGEST_TERM:
                text = repr(result) if not isinstance(result, int) else "> 1e200"
                line = Tracer().call(call, subject)[1] or self.find_definition(function)
                fail(line, "number", function.__name__, text)
        return array("d", results)

    def rate_by_lines(self, function: Function, boards: list[Any]) -> array[float]:
        """Each board is given as its lines. Most of those have been rated before."""
        known = self.line_values.setdefault(function.__name__, {})
        if len(known) > 200_000:
            known.clear()
        new = list(set().union(*boards).difference(known))
        known.update(zip(new, self.rate(function, new, b"")))  # noqa: B905
        return array("d", [sum(map(known.__getitem__, lines)) for lines in boards])

    def measure(self, request: bytes, only_lines: bool) -> bytes:
        seed, size = MEASURE.unpack_from(request)
        boards = self.game.read_boards(request[MEASURE.size :], size)
        if only_lines:
            rows = [board[0] for board in boards]
            return b"".join(self.rate(function, rows, b"") for function, _, _ in self.terms)
        if any(each == "line" for _, _, each in self.terms):
            lines = list(map(self.game.list_lines, boards))
        return b"".join(
            self.rate_by_lines(function, lines)
            if each == "line"
            else self.rate(function, boards, seed)
            for function, _, each in self.terms
        )

    def choose(self, request: bytes) -> bytes:
        seed, depth, explains = CHOOSE.unpack_from(request)
        if depth not in (0, self.depth):
            self.code, self.depth = compile_with_depth(self.source, depth), depth
        # A fresh start, or a decision would depend on those that this process made before it.
        names = self.run(seed)
        if depth > 0:
            names["DEPTH"] = depth
        self.output.restart()
        engine = Engine(self.game.read_boards)
        state = self.module.State(self.module._Branches(engine, request[CHOOSE.size :]), 0)
        tracer = Tracer(self.module.State if explains else None)
        answer, line = tracer.call(names["choose"], state)

        moves = list(answer) if isinstance(answer, dict) else [answer]
        results = list(answer.values()) if isinstance(answer, dict) else []
        values = array("d", map(to_number, results))
        for result, value in zip(results, values):  # noqa: B905
            if value != value:
                fail(line, "number", "choose", repr(result))
        visits = engine.visits if explains else array("I")
        counts = array("I", [line, len(moves), len(values), len(visits), len(tracer.values)])
        printed = self.output.getvalue()[:10_000] if explains else ""
        noted = array("I", tracer.values), array("d", tracer.values.values())
        texts = join(printed, *(str(move)[:100] for move in moves))
        return b"".join([counts, values, visits, *noted, texts])


def start_guard() -> None:
    """Starts a process that kills this one when the engine hangs up, whatever the script is doing.
    Inside a Flatpak, the engine has no way to kill it itself."""
    script = os.getpid()
    script_lives, kept_open = os.pipe()
    if os.fork() != 0:
        os.close(script_lives)
        return
    os.close(kept_open)
    hang_ups = select.poll()
    for end in connection, script_lives:
        hang_ups.register(end, select.POLLHUP)
    hang_ups.poll()
    if os.getppid() == script:
        os.kill(script, signal.SIGKILL)
    os._exit(0)


def confine(memory: int) -> None:
    # When a timer runs out or Python crashes, this writes the line to the engine and lets the
    # process die. Unlike a handler in Python, it also works in the middle of 10 ** 10 ** 10.
    last_words = os.dup(2)
    faulthandler.enable(last_words)
    for timer_signal in signal.SIGPROF, signal.SIGALRM:
        signal.signal(timer_signal, signal.SIG_DFL)
        faulthandler.register(timer_signal, last_words, all_threads=False, chain=True)
    nothing = os.open(os.devnull, os.O_RDWR)
    for stream in 0, 1, 2:
        os.dup2(nothing, stream)
    limit(resource.RLIMIT_AS, memory)
    limit(resource.RLIMIT_NOFILE, 32)
    for forbidden in resource.RLIMIT_CORE, resource.RLIMIT_FSIZE, resource.RLIMIT_NPROC:
        limit(forbidden, 0)
    sys.addaudithook(refuse_processes)


def serve() -> NoReturn:
    send(b"R")
    memory, most_output, seconds, patience, *sources = receive()[1].decode().split("\0")
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Flatpak sends it before the guard can act.
    start_guard()
    confine(int(memory))
    sys.path.remove("")
    sys.stdout, sys.stderr = output, warnings = Output(int(most_output)), Output(int(most_output))
    # Given back after a failure, so that there is room to report a lack of memory.
    reserve = bytearray(1 << 20)
    kind, request, reported = ord("L"), b"", 0.0
    try:
        while True:
            signal.setitimer(signal.ITIMER_PROF, float(seconds))
            signal.setitimer(signal.ITIMER_REAL, float(patience))
            output.restart()
            warnings.restart()
            if kind == ord("L"):
                script = Script(sources[0], sources[1], sources[2], output)
                answer = script.outline()
            elif kind == ord("C"):
                answer = script.choose(request)
            else:
                answer = script.measure(request, only_lines=kind == ord("T"))
            signal.setitimer(signal.ITIMER_REAL, 0)
            used = time.process_time()
            send(b"A", answer, used - reported)
            reported = used
            kind, request = receive()
    except BaseException as error:
        del reserve
        fail_with(error)


serve()
