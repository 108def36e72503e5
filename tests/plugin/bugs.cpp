// A plugin for opt whose passes have bugs on purpose. It is built with assertions and symbols, as LLVM's developers
// build LLVM, so the tests get the real messages and stack traces that distribution builds do not print.
//
// Most bugs come in pairs that look alike. The first needs a udiv of a mul, and the second only a fence, so a reduction
// that cannot tell them apart slides from the first to the second.

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Plugins/PassPlugin.h"
#include "llvm/Support/Process.h"
#include "llvm/Transforms/Scalar/LoopPassManager.h"

using namespace llvm;

#define NOINLINE __attribute__((noinline))

namespace {

bool isDivOfMul(Instruction &I) {
  auto *Left = I.getOpcode() == Instruction::UDiv ? dyn_cast<Instruction>(I.getOperand(0)) : nullptr;
  return Left && Left->getOpcode() == Instruction::Mul;
}

bool isFence(Instruction &I) { return isa<FenceInst>(I); }

void onEach(Function &F, bool (*Matches)(Instruction &), void (*Act)(Instruction &)) {
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (Matches(I))
      Act(I);
}

volatile int *volatile Nowhere = nullptr;

NOINLINE void castDiv(Instruction &I) { cast<LoadInst>(&I)->setVolatile(true); }
NOINLINE void castFence(Instruction &I) { cast<LoadInst>(&I)->setVolatile(false); }
NOINLINE void faultOnDiv(Instruction &) { *Nowhere = 1; }
NOINLINE void faultOnFence(Instruction &) { *Nowhere = 2; }

// Puts a use before its definition.
void breakIR(Instruction &I) {
  Value *One = ConstantInt::get(Type::getInt8Ty(I.getContext()), 1);
  Instruction *Defined = BinaryOperator::CreateAdd(One, One, "", I.getIterator());
  BinaryOperator::CreateAdd(Defined, One, "", Defined->getIterator());
}

// Goes up the chain of first operands, so the depth of the stack follows the input.
NOINLINE void walk(Instruction &I) {
  if (auto *Next = I.getNumOperands() ? dyn_cast<Instruction>(I.getOperand(0)) : nullptr)
    walk(*Next);
  else if (I.getOpcode() == Instruction::Mul)
    faultOnDiv(I);
}

// Calls what is not code, which leaves LLVM nothing to unwind.
NOINLINE void jumpAway(Instruction &I) {
  reinterpret_cast<void (*)()>(&I)();
}

// Comes by another way in every other process.
NOINLINE void faultByChance(Instruction &I) {
  void (*volatile Way)(Instruction &) = sys::Process::GetRandomNumber() % 2 ? faultOnDiv : faultOnFence;
  Way(I);
}

struct Bug {
  const char *Name;
  void (*Run)(Function &);
};

const Bug Bugs[] = {
    {"cast-div", [](Function &F) { onEach(F, isDivOfMul, castDiv); }},
    {"cast-fence", [](Function &F) { onEach(F, isFence, castFence); }},
    {"cast-both", [](Function &F) { onEach(F, isDivOfMul, castDiv), onEach(F, isFence, castFence); }},
    {"FaultySanitizer", [](Function &F) { onEach(F, isDivOfMul, faultOnDiv), onEach(F, isFence, faultOnFence); }},
    {"break-div", [](Function &F) { onEach(F, isDivOfMul, breakIR); }},
    {"break-fence", [](Function &F) { onEach(F, isFence, breakIR); }},
    {"recurse", [](Function &F) { onEach(F, [](Instruction &I) { return I.getOpcode() == Instruction::UDiv; }, walk); }},
    {"vary", [](Function &F) { onEach(F, isDivOfMul, faultByChance); }},
    // The sibling needs what only a reducer would build.
    {"lose-stack",
     [](Function &F) {
       onEach(F, isDivOfMul, jumpAway);
       if (F.arg_size() > 3 || !F.getReturnType()->isVoidTy())
         jumpAway(F.front().front());
     }},
};

// Each bug is a class of its own, since opt logs passes by their classes.
template <size_t Index> struct FunctionBug : PassInfoMixin<FunctionBug<Index>> {
  static StringRef name() { return Bugs[Index].Name; }
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &) {
    Bugs[Index].Run(F);
    return PreservedAnalyses::none();
  }
};

template <size_t... Index> bool addBug(StringRef Name, FunctionPassManager &Passes, std::index_sequence<Index...>) {
  return ((Name == Bugs[Index].Name && (Passes.addPass(FunctionBug<Index>()), true)) || ...);
}

struct LoopBug : PassInfoMixin<LoopBug> {
  static StringRef name() { return "fault-in-loop"; }
  PreservedAnalyses run(Loop &L, LoopAnalysisManager &, LoopStandardAnalysisResults &, LPMUpdater &) {
    onEach(*L.getHeader()->getParent(), isFence, faultOnFence);
    return PreservedAnalyses::all();
  }
};

/// A miscompile, which shows only on a negative operand.
struct UnsignDivision : PassInfoMixin<UnsignDivision> {
  static StringRef name() { return "unsign-division"; }
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &) {
    for (Instruction &I : make_early_inc_range(instructions(F))) {
      if (I.getOpcode() != Instruction::SDiv)
        continue;
      I.replaceAllUsesWith(BinaryOperator::CreateUDiv(I.getOperand(0), I.getOperand(1), "", I.getIterator()));
      I.eraseFromParent();
    }
    return PreservedAnalyses::none();
  }
};

struct ModuleBug : PassInfoMixin<ModuleBug> {
  static StringRef name() { return "always-fail"; }
  PreservedAnalyses run(Module &, ModuleAnalysisManager &) { report_fatal_error("no module will do"); }
};

template <typename Pass, typename Manager> bool add(StringRef Name, Manager &Passes, ArrayRef<PassBuilder::PipelineElement>) {
  return Name == Pass::name() && (Passes.addPass(Pass()), true);
}

} // namespace

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "bugs", "1", [](PassBuilder &Builder) {
            Builder.registerPipelineParsingCallback(add<LoopBug, LoopPassManager>);
            Builder.registerPipelineParsingCallback(add<UnsignDivision, FunctionPassManager>);
            Builder.registerPipelineParsingCallback(add<ModuleBug, ModulePassManager>);
            Builder.registerPipelineParsingCallback(
                [](StringRef Name, FunctionPassManager &Passes, ArrayRef<PassBuilder::PipelineElement>) {
                  return addBug(Name, Passes, std::make_index_sequence<std::size(Bugs)>());
                });
          }};
}
