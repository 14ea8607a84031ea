//! `battleship completions` and `battleship man`, generated from the flags themselves.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

use clap_complete::Shell;

use crate::failure::Failure;
use crate::options::Global;
use crate::output::{Output, make_folder};

#[derive(Debug, clap::Args)]
pub struct CompletionsArgs {
    /// The shell to complete for
    shell: Shell,
}

#[derive(Debug, clap::Args)]
pub struct ManArgs {
    /// Write the page, and one for each command, into this folder
    #[arg(long, value_name = "FOLDER")]
    output: Option<PathBuf>,
}

pub fn completions(
    args: &CompletionsArgs,
    global: &Global,
    mut program: clap::Command,
) -> Result<(), Failure> {
    // The generator panics if it cannot write, so it is not handed a pipe that may be closed.
    let mut script = Vec::new();
    let name = program.get_name().to_owned();
    clap_complete::generate(args.shell, &mut program, name, &mut script);
    print("script", &String::from_utf8_lossy(&script), global)
}

pub fn man(args: &ManArgs, global: &Global, program: clap::Command) -> Result<(), Failure> {
    let Some(folder) = &args.output else {
        let mut page = Vec::new();
        clap_mangen::Man::new(program).render(&mut page)?;
        return print("page", &String::from_utf8_lossy(&page), global);
    };
    make_folder(folder)?;
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let mut pages = Vec::new();
    for command in program.get_subcommands().chain([&program]) {
        let (man, mut page) = (clap_mangen::Man::new(command.clone()), Vec::new());
        man.render(&mut page)?;
        let path = folder.join(man.get_filename());
        let is_ours = |opening: &str| opening.contains("\n.TH battleship");
        pages.push((Output::prepare(&path, "one of this program's man pages", is_ours)?, page));
    }
    pages.into_iter().try_for_each(|(output, page)| output.write(&page))?;
    print("folder", &folder.display().to_string(), global)
}

fn print(json_key: &str, text: &str, global: &Global) -> Result<(), Failure> {
    if global.json {
        writeln!(io::stdout(), "{}", serde_json::to_string(&BTreeMap::from([(json_key, text)]))?)?;
    } else {
        writeln!(io::stdout(), "{}", text.trim_end())?;
    }
    Ok(())
}
