//! Builds the commands in which llc or opt do what the LLVM inside a compiler or a linker did.

use super::{Command, PLACEHOLDER};

/// How a program had set up its LLVM, in the words of llc and opt.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The triple and the CPU, as far as the IR may lack them.
    pub target: Vec<String>,
    /// The optimisation levels that it may have used, such as `2` or `s`.
    pub levels: Vec<String>,
    /// The pipelines that it may have run.
    pub pipelines: Vec<String>,
    /// The options of the code generator that few bugs need.
    pub back_end: Vec<String>,
    /// The options that it was told to hand to LLVM as they are.
    pub forwarded: Vec<String>,
    /// The paths of its pass plugins.
    pub plugins: Vec<String>,
}

fn on_candidate(program: &str, args: impl IntoIterator<Item = String>) -> Command {
    Command::new(program, args.into_iter().chain([PLACEHOLDER, "-o", "/dev/null"].map(str::to_owned)))
}

impl Settings {
    /// With the standard pipeline called `name`, such as `default`, at one of these `levels`.
    pub fn at_levels(name: &str, levels: &[&str]) -> Settings {
        // LLVM 23 has no pipelines for size: it goes by the functions' attributes.
        let fallback = levels.iter().any(|level| ["s", "z"].contains(level)).then_some("2");
        let levels: Vec<String> = levels.iter().copied().chain(fallback).map(str::to_owned).collect();
        let pipelines = levels.iter().map(|level| format!("{name}<O{level}>")).collect();
        Settings { levels, pipelines, ..Settings::default() }
    }

    /// The options with which a compiler or a linker makes an object, for this relocation `model`.
    pub fn for_object(model: &str) -> Vec<String> {
        ["-filetype=obj", "-function-sections", "-data-sections", &format!("-relocation-model={model}")]
            .map(str::to_owned)
            .into()
    }

    /// The ways in which llc may do what the code generator did, the shortest first.
    pub fn llc_commands(&self, llc: &str) -> Vec<Command> {
        let mut commands: Vec<Command> = Vec::new();
        for extra in [Vec::new(), self.forwarded.clone(), [&self.back_end[..], &self.forwarded].concat()] {
            for level in &self.levels {
                let level = matches!(level.as_str(), "0" | "1" | "3").then(|| format!("-O{level}"));
                let command = on_candidate(llc, self.target.iter().cloned().chain(level).chain(extra.iter().cloned()));
                commands.extend((!commands.contains(&command)).then_some(command));
            }
        }
        commands
    }

    /// The ways in which opt may do what the optimiser did.
    pub fn opt_commands(&self, opt: &str) -> Vec<Command> {
        let plugins = self.plugins.iter().map(|plugin| format!("-load-pass-plugin={plugin}"));
        let others = plugins.chain(self.forwarded.iter().cloned());
        let command =
            |pipeline: &String| on_candidate(opt, [format!("-passes={pipeline}")].into_iter().chain(others.clone()));
        self.pipelines.iter().map(command).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_for_size_falls_back_on_o2() {
        let settings = Settings { forwarded: vec!["-a=1".to_owned()], ..Settings::at_levels("default", &["s"]) };
        let lines: Vec<String> = settings.opt_commands("opt").iter().map(|command| command.words().join(" ")).collect();
        assert_eq!(
            lines,
            ["opt -passes=default<Os> -a=1 @@ -o /dev/null", "opt -passes=default<O2> -a=1 @@ -o /dev/null"]
        );
    }
}
