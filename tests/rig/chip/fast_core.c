// Runs a Cortex-M0's everyday instructions, with rp2040py's cycle counts and in its registers and
// memory. Whatever is rare or reaches a peripheral is left to rp2040py, an instruction at a time.
// Only what MicroPython uses most is done here: the time, the divider and the spinlocks.

#include <Python.h>
#include <math.h>
#include <stdint.h>

typedef uint32_t u32;
typedef int32_t s32;

enum { SP = 13, LR = 14, PC = 15, CYCLE_NANOS = 8 };
enum { ROM_SIZE = 16 << 10, FLASH = 0x10000000, FLASH_SIZE = 16 << 20 };
enum { RAM = 0x20000000, RAM_SIZE = 264 << 10, TIME_HIGH = 0x40054024, TIME_LOW = 0x40054028 };
enum { DIVIDEND, DIVISOR, SIGNED_DIVIDEND, SIGNED_DIVISOR, QUOTIENT, REMAINDER, DIVIDER_STATUS };
#define CPUID 0xd0000000u
#define DIVIDER 0xd0000060u
#define SPINLOCKS 0xd0000100u
#define likely(condition) __builtin_expect(!!(condition), 1)

typedef struct {  // what lasts from one call to the next
    u32 divider[DIVIDER_STATUS + 1], spinlocks;
} Sio;

typedef struct {
    u32 *registers;
    uint8_t *rom, *flash, *ram;
    Sio *sio;
    int n, z, c, v, masked, has_pending, has_signalled, is_stuck;
    double timer_nanos;
} Cpu;

static void write_divider(u32 *divider, u32 word, u32 value) {
    divider[word < QUOTIENT ? word & 1 : word] = value;
    divider[DIVIDER_STATUS] = 3;  // ready, and not yet read
    if (word >= QUOTIENT) return;
    int64_t a = divider[DIVIDEND], b = divider[DIVISOR];
    if (word >= SIGNED_DIVIDEND) a = (s32)a, b = (s32)b;
    divider[QUOTIENT] = b ? a / b : a > 0 ? -1 : 1;
    divider[REMAINDER] = b ? a % b : a;
}

// Each returns the cycles that it took, or 0 if the address is rp2040py's.
static int read_word(Cpu *cpu, u32 address, u32 *value, int64_t cycles) {
    u32 word = (address - DIVIDER) / 4, lock = (address - SPINLOCKS) / 4;
    if (address == TIME_HIGH || address == TIME_LOW) {
        uint64_t micros = (cpu->timer_nanos + cycles * CYCLE_NANOS) / 1000;
        *value = address == TIME_LOW ? micros : micros >> 32;
        return 4;
    }
    if (word <= DIVIDER_STATUS) {
        *value = cpu->sio->divider[word < QUOTIENT ? word & 1 : word];
        if (word == QUOTIENT) cpu->sio->divider[DIVIDER_STATUS] &= ~2;
        return 1;
    }
    if (lock >= 32) return 0;
    *value = ~cpu->sio->spinlocks & 1u << lock;
    cpu->sio->spinlocks |= 1u << lock;
    return 1;
}

static int write_word(Cpu *cpu, u32 address, u32 value) {
    u32 word = (address - DIVIDER) / 4, lock = (address - SPINLOCKS) / 4;
    if (word < DIVIDER_STATUS) write_divider(cpu->sio->divider, word, value);
    else if (lock < 32) cpu->sio->spinlocks &= ~(1u << lock);
    else return 0;
    return 1;
}

static inline uint8_t *readable(Cpu *cpu, u32 address) {
    if (likely(address - RAM < RAM_SIZE)) return cpu->ram + (address - RAM);
    if (address - FLASH < FLASH_SIZE) return cpu->flash + (address - FLASH);
    return address < ROM_SIZE ? cpu->rom + address : NULL;
}

#define LOW(shift) r[op >> (shift) & 7]
#define HIGH_D ((op >> 4 & 8) | (op & 7))
#define HIGH_M (op >> 3 & 15)
#define IMM5 (op >> 6 & 31)
#define IMM8 (op & 255)
#define HERE ((u32)((uint8_t *)code - origin))
#define DISPATCH do { if (left <= 0) goto end; op = *code; goto *handlers[op >> 6]; } while (0)
#define NEXT(cycles) do { left -= (cycles); code++; DISPATCH; } while (0)
#define SKIP(cycles, halfwords) do { code += (halfwords); NEXT(cycles); } while (0)
#define JUMP(cycles, address) do { left -= (cycles); x = (address) & ~1; goto jump; } while (0)
#define FLAGS(result) (n = z = (result))
#define SET(d, result) d = FLAGS(result); NEXT(1)
#define SUM(a, b, carry) (x = (a), y = (b), wide = (uint64_t)x + y + (carry), c = wide >> 32, \
    v = (x ^ wide) & (y ^ wide), (u32)wide)
#define ADD(a, b) SUM(a, b, 0)
#define SUBTRACT(a, b) SUM(a, ~(b), 1)
#define BRANCH_IF(condition) if (condition) SKIP(2, 1 + (int8_t)op); NEXT(1)
#define LOAD(type, d, address) x = (address); \
    if (likely(at = readable(cpu, x))) { d = *(type *)at; NEXT(2); } \
    if (x == CPUID) { d = 0; NEXT(1); } \
    if (sizeof(type) == 4 && (y = read_word(cpu, x, &d, budget - left))) NEXT(y); \
    goto stuck
#define STORE(type, d, address) x = (address); \
    if (likely(x - RAM < RAM_SIZE)) { *(type *)(ram + (x - RAM)) = d; NEXT(2); } \
    if (sizeof(type) == 4 && write_word(cpu, x, d)) NEXT(1); \
    goto stuck
#define WORDS_AT(address) \
    if ((address) - RAM >= RAM_SIZE) goto stuck; \
    words = (u32 *)(ram + ((address) - RAM))
#define EACH_LISTED(statement) y = 0; \
    for (u32 list = IMM8; list; list &= list - 1, y++) { int i = __builtin_ctz(list); statement; }
#define IS_NEGATIVE ((s32)n < 0)
#define IS_LESS ((s32)(n ^ v) < 0)

// Until the budget is spent, or `is_stuck` at an instruction. Returns the cycles taken.
static int64_t sprint(Cpu *cpu, int64_t budget) {
    static const void *const handlers[1024] = {  // by an instruction's top ten bits
#define OPS(first, last) [(first) >> 6 ...(last) >> 6] = &&
        OPS(0x0000, 0xffff) stuck,
        OPS(0x0000, 0x003f) move_low, OPS(0x0040, 0x07ff) lsl, OPS(0x0800, 0x0fff) lsr,
        OPS(0x1000, 0x17ff) asr, OPS(0x1800, 0x19ff) add, OPS(0x1a00, 0x1bff) sub,
        OPS(0x1c00, 0x1dff) add3, OPS(0x1e00, 0x1fff) sub3, OPS(0x2000, 0x27ff) move8,
        OPS(0x2800, 0x2fff) cmp8, OPS(0x3000, 0x37ff) add8, OPS(0x3800, 0x3fff) sub8,
        &&and, &&eor, &&lsl_by, &&lsr_by, &&asr_by, &&adc, &&sbc, &&stuck,
        &&tst, &&neg, &&cmp, &&cmn, &&orr, &&mul, &&bic, &&mvn,
        OPS(0x4400, 0x44ff) add_high, OPS(0x4500, 0x45ff) cmp_high, OPS(0x4600, 0x46ff) move_high,
        OPS(0x4700, 0x477f) bx, OPS(0x4780, 0x47ff) blx, OPS(0x4800, 0x4fff) ldr_literal,
        OPS(0x5000, 0x51ff) str, OPS(0x5200, 0x53ff) strh, OPS(0x5400, 0x55ff) strb,
        OPS(0x5600, 0x57ff) ldrsb, OPS(0x5800, 0x59ff) ldr, OPS(0x5a00, 0x5bff) ldrh,
        OPS(0x5c00, 0x5dff) ldrb, OPS(0x5e00, 0x5fff) ldrsh, OPS(0x6000, 0x67ff) str5,
        OPS(0x6800, 0x6fff) ldr5, OPS(0x7000, 0x77ff) strb5, OPS(0x7800, 0x7fff) ldrb5,
        OPS(0x8000, 0x87ff) strh5, OPS(0x8800, 0x8fff) ldrh5, OPS(0x9000, 0x97ff) str_sp,
        OPS(0x9800, 0x9fff) ldr_sp, OPS(0xa000, 0xa7ff) adr, OPS(0xa800, 0xafff) from_sp,
        OPS(0xb000, 0xb07f) raise_sp, OPS(0xb080, 0xb0ff) lower_sp,
        OPS(0xb200, 0xb23f) sxth, &&sxtb, &&uxth, &&uxtb,
        OPS(0xb400, 0xb5ff) push, OPS(0xb640, 0xb67f) cps, OPS(0xba00, 0xba3f) rev,
        OPS(0xbc00, 0xbdff) pop, OPS(0xbf40, 0xbf7f) sev,
        OPS(0xc000, 0xc7ff) stm, OPS(0xc800, 0xcfff) ldm,
        OPS(0xd000, 0xd0ff) beq, OPS(0xd100, 0xd1ff) bne, OPS(0xd200, 0xd2ff) bcs,
        OPS(0xd300, 0xd3ff) bcc, OPS(0xd400, 0xd4ff) bmi, OPS(0xd500, 0xd5ff) bpl,
        OPS(0xd800, 0xd8ff) bhi, OPS(0xd900, 0xd9ff) bls, OPS(0xda00, 0xdaff) bge,
        OPS(0xdb00, 0xdbff) blt, OPS(0xdc00, 0xdcff) bgt, OPS(0xdd00, 0xddff) ble,
        OPS(0xe000, 0xe7ff) b, OPS(0xf000, 0xf7ff) long_one,
    };
    u32 *const r = cpu->registers, *words, op, x = r[PC] & ~1, y;
    // N and V are the top bits of theirs, and Z is set when `z` is 0.
    u32 n = (u32)cpu->n << 31, z = !cpu->z, c = cpu->c, v = (u32)cpu->v << 31;
    uint8_t *const ram = cpu->ram, *at, *origin;
    uint16_t *code;
    uint64_t wide;
    int64_t left = budget;

jump:
    code = (uint16_t *)readable(cpu, x);
    origin = (uint8_t *)((uintptr_t)code - x);
    if (!code) goto stuck;
    DISPATCH;

move_low: SET(LOW(0), LOW(3));
lsl: wide = (uint64_t)LOW(3) << IMM5; c = wide >> 32 & 1; SET(LOW(0), (u32)wide);
lsr: x = LOW(3) >> (IMM5 - 1 & 31); c = x & 1; SET(LOW(0), x >> 1);
asr: x = (s32)LOW(3) >> (IMM5 - 1 & 31); c = x & 1; SET(LOW(0), (s32)x >> 1);
lsl_by:
    if ((y = LOW(3) & 255) > 31) goto stuck;
    c = y ? LOW(0) >> (32 - y) & 1 : c; SET(LOW(0), LOW(0) << y);
lsr_by:
    if ((y = LOW(3) & 255) > 31) goto stuck;
    c = y ? LOW(0) >> (y - 1) & 1 : c; SET(LOW(0), LOW(0) >> y);
asr_by:
    if ((y = LOW(3) & 255) > 31) goto stuck;
    c = y ? LOW(0) >> (y - 1) & 1 : c; SET(LOW(0), (s32)LOW(0) >> y);
add: SET(LOW(0), ADD(LOW(3), LOW(6)));
sub: SET(LOW(0), SUBTRACT(LOW(3), LOW(6)));
add3: SET(LOW(0), ADD(LOW(3), op >> 6 & 7));
sub3: SET(LOW(0), SUBTRACT(LOW(3), op >> 6 & 7));
move8: SET(LOW(8), IMM8);
add8: SET(LOW(8), ADD(LOW(8), IMM8));
sub8: SET(LOW(8), SUBTRACT(LOW(8), IMM8));
adc: SET(LOW(0), SUM(LOW(0), LOW(3), c));
sbc: SET(LOW(0), SUM(LOW(0), ~LOW(3), c));
neg: SET(LOW(0), SUBTRACT(0, LOW(3)));
and: SET(LOW(0), LOW(0) & LOW(3));
eor: SET(LOW(0), LOW(0) ^ LOW(3));
orr: SET(LOW(0), LOW(0) | LOW(3));
mul: SET(LOW(0), LOW(0) * LOW(3));
bic: SET(LOW(0), LOW(0) & ~LOW(3));
mvn: SET(LOW(0), ~LOW(3));
tst: FLAGS(LOW(0) & LOW(3)); NEXT(1);
cmp: FLAGS(SUBTRACT(LOW(0), LOW(3))); NEXT(1);
cmn: FLAGS(ADD(LOW(0), LOW(3))); NEXT(1);
cmp8: FLAGS(SUBTRACT(LOW(8), IMM8)); NEXT(1);
cmp_high: FLAGS(SUBTRACT(r[HIGH_D], r[HIGH_M])); NEXT(1);
add_high: r[PC] = HERE + 4; x = r[HIGH_D] + r[HIGH_M]; goto set_high;
move_high: r[PC] = HERE + 4; x = r[HIGH_M];
set_high: if (HIGH_D == PC) JUMP(2, x); r[HIGH_D] = x; NEXT(1);
sxth: LOW(0) = (int16_t)LOW(3); NEXT(1);
sxtb: LOW(0) = (int8_t)LOW(3); NEXT(1);
uxth: LOW(0) = (uint16_t)LOW(3); NEXT(1);
uxtb: LOW(0) = (uint8_t)LOW(3); NEXT(1);
rev: LOW(0) = __builtin_bswap32(LOW(3)); NEXT(1);
adr: LOW(8) = (HERE & ~3) + 4 + 4 * IMM8; NEXT(1);
from_sp: LOW(8) = r[SP] + 4 * IMM8; NEXT(1);
raise_sp: r[SP] += 4 * (op & 127); NEXT(1);
lower_sp: r[SP] -= 4 * (op & 127); NEXT(1);

ldr_literal: LOW(8) = *(u32 *)(origin + (HERE & ~3) + 4 + 4 * IMM8); NEXT(2);
ldr: LOAD(u32, LOW(0), LOW(3) + LOW(6));
ldrh: LOAD(uint16_t, LOW(0), LOW(3) + LOW(6));
ldrb: LOAD(uint8_t, LOW(0), LOW(3) + LOW(6));
ldrsh: LOAD(int16_t, LOW(0), LOW(3) + LOW(6));
ldrsb: LOAD(int8_t, LOW(0), LOW(3) + LOW(6));
ldr5: LOAD(u32, LOW(0), LOW(3) + 4 * IMM5);
ldrh5: LOAD(uint16_t, LOW(0), LOW(3) + 2 * IMM5);
ldrb5: LOAD(uint8_t, LOW(0), LOW(3) + IMM5);
ldr_sp: LOAD(u32, LOW(8), r[SP] + 4 * IMM8);
str: STORE(u32, LOW(0), LOW(3) + LOW(6));
strh: STORE(uint16_t, LOW(0), LOW(3) + LOW(6));
strb: STORE(uint8_t, LOW(0), LOW(3) + LOW(6));
str5: STORE(u32, LOW(0), LOW(3) + 4 * IMM5);
strh5: STORE(uint16_t, LOW(0), LOW(3) + 2 * IMM5);
strb5: STORE(uint8_t, LOW(0), LOW(3) + IMM5);
str_sp: STORE(u32, LOW(8), r[SP] + 4 * IMM8);
stm: WORDS_AT(LOW(8)); EACH_LISTED(words[y] = r[i]); goto write_back;
ldm: if (!(words = (u32 *)readable(cpu, LOW(8)))) goto stuck; EACH_LISTED(r[i] = words[y]);
write_back: if (!(op >> (op >> 8 & 7) & 1)) LOW(8) += 4 * y; NEXT(1 + y);
push:
    x = r[SP] - 4 * __builtin_popcount(op & 511);
    WORDS_AT(x);
    EACH_LISTED(words[y] = r[i]);
    if (op & 256) words[y] = r[LR];
    r[SP] = x;
    NEXT(1 + y);
pop:
    WORDS_AT(r[SP]);
    x = op & 256 ? words[__builtin_popcount(IMM8)] : 0;
    if (x >> 28 == 15) goto stuck;  // the return from an exception
    EACH_LISTED(r[i] = words[y]);
    r[SP] += 4 * (y + (op >> 8 & 1));
    if (op & 256) JUMP(3 + y, x);
    NEXT(1 + y);

beq: BRANCH_IF(!z);
bne: BRANCH_IF(z);
bcs: BRANCH_IF(c);
bcc: BRANCH_IF(!c);
bmi: BRANCH_IF(IS_NEGATIVE);
bpl: BRANCH_IF(!IS_NEGATIVE);
bhi: BRANCH_IF(c && z);
bls: BRANCH_IF(!c || !z);
bge: BRANCH_IF(!IS_LESS);
blt: BRANCH_IF(IS_LESS);
bgt: BRANCH_IF(z && !IS_LESS);
ble: BRANCH_IF(!z || IS_LESS);
b: SKIP(2, 1 + ((s32)(op << 21) >> 21));
bx: if (r[HIGH_M] >> 28 == 15) goto stuck; JUMP(2, r[HIGH_M]);
blx: x = r[HIGH_M]; r[LR] = HERE + 3; JUMP(2, x);
cps: if (cpu->has_pending) goto stuck; cpu->masked = op >> 4 & 1; NEXT(1);
sev: cpu->has_signalled = 1; NEXT(1);
long_one:
    y = code[1];
    if ((y & 0xf800) == 0xf800) {  // BL, within 4 MB
        r[LR] = HERE + 5;
        SKIP(3, 1 + ((s32)(op << 21) >> 10 | (s32)(y & 0x7ff)));
    }
    if (op == 0xf3ef && (y & 0xf0ff) == 0x8010) r[y >> 8 & 15] = cpu->masked;  // MRS of PRIMASK
    else if (op >> 4 == 0xf38 && y == 0x8810 && !cpu->has_pending) cpu->masked = r[op & 15] & 1;
    else if (op != 0xf3bf) goto stuck;  // which is a barrier
    SKIP(3, 1);

stuck:
    cpu->is_stuck = 1;
end:
    r[PC] = HERE;
    cpu->n = IS_NEGATIVE, cpu->z = !z, cpu->c = c, cpu->v = v >> 31;
    return budget - left;
}

// sprint(registers, rom, flash, ram, sio, flags, masked, has_pending, timer_nanos, nanos)
// returns (flags, masked, nanos taken, has_signalled, is_stuck). The flags are as in the APSR.
static PyObject *call(PyObject *module, PyObject *const *given, Py_ssize_t count) {
#define MEMORY(place) PyMemoryView_GET_BUFFER(given[place])->buf
    u32 flags = PyLong_AsUnsignedLong(given[5]);
    Cpu cpu = {MEMORY(0), MEMORY(1), MEMORY(2), MEMORY(3), MEMORY(4),
               flags >> 31, flags >> 30 & 1, flags >> 29 & 1, flags >> 28 & 1,
               PyObject_IsTrue(given[6]), PyObject_IsTrue(given[7]),
               .timer_nanos = PyFloat_AsDouble(given[8])};
    int64_t cycles = sprint(&cpu, fmax(1, ceil(PyFloat_AsDouble(given[9]) / CYCLE_NANOS)));
    flags = (u32)cpu.n << 31 | cpu.z << 30 | cpu.c << 29 | cpu.v << 28;
    return Py_BuildValue(
        "IiLii", flags, cpu.masked, cycles * CYCLE_NANOS, cpu.has_signalled, cpu.is_stuck);
}

static PyMethodDef functions[] = {{"sprint", (PyCFunction)call, METH_FASTCALL}, {NULL}};
static PyModuleDef module = {PyModuleDef_HEAD_INIT, "fast_core", NULL, -1, functions};

PyMODINIT_FUNC PyInit_fast_core(void) { return PyModule_Create(&module); }
