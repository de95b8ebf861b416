documents:
  - title: Installing skiffle
    text: |
      # Installation

      `skiffle` is a command-line task runner that caches the results of your build steps. It is written in Rust and released under the Apache 2.0 licence. It ships as one static binary of about 11 MB and collects no telemetry.

      ## macOS

      Requires macOS 13 or later. Both Intel and Apple silicon are supported. Install it with Homebrew:

      ```sh
      brew install skiffle
      ```

      ## Linux

      Packages are published for Debian, Fedora and Alpine. The kernel must be 5.4 or newer. Only 64-bit systems are supported.

      ## Windows

      1. Download `skiffle-setup.msi` from the [releases page](https://skiffle.example/releases).
      2. Run the installer and tick **Add to PATH**.
      3. Open a new terminal and run `skiffle doctor`.

      Administrator rights are not needed.

      ## Upgrading

      Run `skiffle self update` to move to the newest release. The tool never updates itself in the background. Tab completion is available for bash, zsh and fish.
  - title: Tasks and configuration
    text: |
      # Your first task

      1. Run `skiffle init` in the root of your repository.
      2. Add a task to the file it creates.
      3. Start the task with `skiffle run NAME`.

      # The configuration file

      Tasks are defined in `Skiffle.toml`. TOML is the only format accepted.

      ```toml
      [task.test]
      command = "pytest -q"
      needs = ["build"]
      inputs = ["src/**", "tests/**"]
      # Seconds. Remove to use the default.
      timeout = 120
      ```

      The `needs` key lists tasks that must finish first. Circular dependencies are rejected before anything runs. A task with no timeout of its own is killed after 30 minutes. Failed tasks are not retried unless you set `retries`.

      ## Environment

      Variables in a `.env` file are loaded automatically. Names listed under `secrets` are masked in the logs. To turn off coloured output, set `SKIFFLE_PLAIN=1`.

      ## The local cache

      Results are stored in `~/.cache/skiffle`. It grows to 5 GB, after which the oldest entries are evicted. Entries are compressed with zstd. Empty it with `skiffle cache purge`.

      ## Monorepos

      Each package can declare its own tasks. Refer to one in another package by its path and name, separated by a colon. Paths are always relative to the repository root, whichever directory you start from. Task names are case-sensitive and may contain letters, digits and hyphens.

      ```sh
      skiffle run services/api:test
      ```
  - title: Command reference
    text: |
      ## skiffle run

      Runs a task and everything it depends on. By default it starts one job per CPU core. It stops at the first failure unless you pass `--keep-going`.

      | Flag | Effect |
      |---|---|
      | `--jobs N` | Limit how many tasks run in parallel |
      | `--dry-run` | Print the plan without executing anything |
      | `--force` | Ignore cached results |
      | `--json` | Write machine-readable events to stdout |

      ## skiffle watch

      Reruns a task whenever its inputs change. It waits 250 milliseconds after the last change before starting. Files matched by `.gitignore` are skipped. It does not work on network drives.

      ```console
      $ skiffle watch test
      watching 214 files
      ```

      ## skiffle graph

      Draws the dependency graph. It can write DOT or Mermaid, and no other format.

      ## Exit codes

      | Code | Meaning |
      |---|---|
      | 0 | Every task succeeded |
      | 1 | A task returned an error |
      | 2 | The configuration could not be parsed |
      | 4 | Another process holds the project lock |
  - title: Skiffle Cloud
    text: |
      Skiffle Cloud is a hosted cache that lets colleagues and CI machines reuse each other's results. It is optional, and the command-line tool works fully offline without it.

      The Solo plan is free for one user. It includes 10 GB of storage, and artefacts expire after seven days. Help is through the community forum only.

      The Crew plan is billed per seat. It includes 500 GB of storage and keeps artefacts for 90 days. A single artefact may be up to 4 GB. Email support replies within one business day. Single sign-on is not part of Crew.

      The Fleet plan adds SAML single sign-on, audit logs and a 99.9% uptime commitment. It starts at 50 seats, and you may host it on your own servers.

      To connect a CI machine:

      1. Create a token on the dashboard under **Access**.
      2. Store it as the secret `SKIFFLE_TOKEN`.
      3. Add `remote = true` to the cache section of your configuration.

      Tokens expire after 180 days. Cached data is encrypted at rest and held in Frankfurt. We have ready-made setups for GitHub Actions and GitLab CI. If the service cannot be reached, tasks simply run locally and a warning is printed.
  - title: Troubleshooting and contributing
    text: |
      **A task reruns every time.** This usually means it writes into one of its own input folders. Run `skiffle why NAME` to see which file changed.

      **"Too many open files" on Linux.** Raise the limit with `ulimit -n 8192` and try again.

      **Behind a corporate proxy.** The standard `HTTPS_PROXY` variable is honoured. A custom certificate bundle can be named in `SKIFFLE_CA_FILE`.

      Logs from the last 20 runs are kept in `.skiffle/logs`. Please attach the relevant one when you open a bug on the issue tracker. Security problems should go privately to security@skiffle.example instead.

      Contributions are welcome, and you do not have to sign a contributor agreement. To send a patch:

      1. Fork the repository and create a branch.
      2. Add a test that fails without your change.
      3. Open a pull request against `main`.

      Each pull request needs approval from two maintainers. Small, focused changes get reviewed soonest, so please discuss anything large in an issue before you start. The community call takes place on the first Thursday of the month and is open to everyone.
news:
  - {title: "skiffle 3.0 released", date: "2025-02-11", text: "Version 3.0 is out and introduces the watch command. It removes the old Lua plugin interface. Startup is about twice as fast."}
  - {title: "Crew price change", date: "2025-04-01", text: "The Crew plan goes from $8 to $10 per seat a month. Solo stays free."}
  - {title: "3.1 withdrawn", date: "2025-06-17", text: "Version 3.1 has been withdrawn because it could corrupt the cache when a disk filled up. Users should stay on 3.0 for now."}
  - {title: "Cloud sign-ups paused", date: "2025-07-08", text: "New Skiffle Cloud sign-ups are paused during a storage migration. Existing teams are unaffected."}
  - {title: "Cloud sign-ups are back", date: "2025-08-05", text: "Skiffle Cloud is accepting new sign-ups again. The migration finished without data loss."}
  - {title: "Security advisory SK-12", date: "2025-10-14", text: "A flaw in archive extraction lets a crafted cache entry write outside the project. It is fixed in version 3.2.1. There is no sign that it has been exploited."}
  - {title: "Reminder about SK-12", date: "2025-11-03", text: "A flaw in archive extraction lets a crafted cache entry write outside the project folder. It is fixed in version 3.2.1, so please upgrade. There is no sign that it has been exploited."}
  - {title: "Tallowbyte buys Cachet Labs", date: "2025-12-02", text: "Tallowbyte, the company behind skiffle, has bought Cachet Labs. Its six engineers join the Cloud team. The price was not disclosed."}
  - {title: "New lead maintainer", date: "2026-01-19", text: "Vasquez is now the lead maintainer of skiffle. Brandvold, who started the project, has stepped down from the role."}
  - {title: "Crew price rises, licence does not change", date: "2026-02-02", text: "Crew now costs $12 per seat a month. Tallowbyte also denied a rumour that skiffle is going closed source. It will remain open source."}
  - {title: "skiffle 3.4 released", date: "2026-03-24", text: "The latest stable release is version 3.4. It adds native support for Windows on ARM. Remote execution is not available yet and is planned for version 4.0."}
questions:
  - {q: "what license is skiffle under", answers: ["Apache 2.0"]}
  - {q: "how do i install it on a mac", answers: ["brew install skiffle", "Install it with Homebrew"]}
  - {q: "How do I get skiffle onto a Windows machine?", answers: ["Download skiffle-setup.msi"], steps: true}
  - {q: "minimum linux kernel", answers: ["5.4 or newer"]}
  - {q: "what's the command to upgrade", answers: ["skiffle self update"]}
  - {q: "I've just installed it. How do I create my first task?", answers: ["Run skiffle init"], steps: true}
  - {q: "What is the config file called?", answers: ["Skiffle.toml"]}
  - {q: "default task timout", answers: ["killed after 30 minutes"]}
  - {q: "how to disable colors", answers: ["SKIFFLE_PLAIN=1"]}
  - {q: "Where does the local cache live on disk?", answers: ["~/.cache/skiffle"]}
  - {q: "how do I clear the local cache", answers: ["skiffle cache purge"]}
  - {q: "What does exit code 4 mean?", answers: ["Another process holds the project lock"]}
  - {q: "which flag shows what would run without running it", answers: ["Print the plan without executing"]}
  - {q: "what does --force do", answers: ["Ignore cached results"]}
  - {q: "What output formats does skiffle graph have?", answers: ["DOT or Mermaid"]}
  - {q: "how much space do you get on the free plan", answers: ["10 GB of storage"]}
  - {q: "Crew artifact retention", answers: ["keeps artefacts for 90 days"]}
  - {q: "How do I hook up our CI to the remote cache?", answers: ["Create a token on the dashboard"], steps: true}
  - {q: "Our legal team is asking. Where is Cloud data stored?", answers: ["held in Frankfurt"]}
  - {q: "my task runs again every time even though i changed nothing", answers: ["writes into one of its own input folders", "skiffle why NAME"]}
  - {q: "where do i report a vulnerability", answers: ["security@skiffle.example"]}
  - {q: "How can I submit a patch?", answers: ["Fork the repository"], steps: true}
  - {q: "what's the newest version", answers: ["latest stable release is version 3.4"]}
  - {q: "How much is Crew per seat?", answers: ["$12 per seat"]}
  - {q: "Who is the lead maintainer?", answers: ["Vasquez is now"]}
  - {q: "why was 3.1 pulled", answers: ["could corrupt the cache"]}
  - {q: "Which release fixes SK-12?", answers: ["fixed in version 3.2.1"]}
  - {q: "who acquired cachet labs", answers: ["has bought Cachet Labs"]}
  - {q: "When is remote execution coming?", answers: ["planned for version 4.0"]}
  - {q: "which version dropped lua plugins", answers: ["removes the old Lua plugin interface"]}
  - {q: "What does exit code 3 mean?", answers: []}
  - {q: "minimum windows version", answers: []}
  - {q: "How do I uninstall skiffle?", answers: []}
  - {q: "how do i install it on FreeBSD", answers: []}
  - {q: "what does --verbose do", answers: []}
  - {q: "How much storage comes with Fleet?", answers: []}
  - {q: "How much is Fleet per seat?", answers: []}
  - {q: "max size of a single artefact on Solo", answers: []}
  - {q: "What does skiffle lint do?", answers: []}
  - {q: "how do I revoke a token", answers: []}
  - {q: "What was new in version 3.3?", answers: []}
  - {q: "Which release fixes SK-9?", answers: []}
  - {q: "who is the CEO of Tallowbyte", answers: []}
  - {q: "Why was 3.4 withdrawn?", answers: []}
  - {q: "how long does it wait between retries", answers: []}
  - {q: "What is the uptime commitment on Crew?", answers: []}
  - {q: "how do I downgrade to an older release", answers: []}
  - {q: "which Rust version do I need to compile it", answers: []}
  - {q: "Who discovered the archive extraction flaw?", answers: []}
  - {q: "how much storage has my team used", answers: []}
  - {q: "Why was my card charged twice in March?", answers: []}
  - {q: "who is reviewing my pull request", answers: []}
  - {q: "Which bands played skiffle music in the 1950s?", answers: []}
  - {q: "how long to boil an egg", answers: []}
  - {q: "What is the tallest mountain in Africa?", answers: []}
verdicts:
  - {q: "Does it run on Apple silicon?", verdict: "yes"}
  - {q: "is skiffle written in rust", verdict: "yes"}
  - {q: "Is there a Fedora package?", verdict: "yes"}
  - {q: "Is it true that skiffle doesn't collect telemetry?", verdict: "yes"}
  - {q: "does it have zsh completions", verdict: "yes"}
  - {q: "Does it read .env files?", verdict: "yes"}
  - {q: "I'm often on a plane. Can I use the tool offline?", verdict: "yes"}
  - {q: "Can we self-host on the Fleet plan?", verdict: "yes"}
  - {q: "Is data in Skiffle Cloud encrypted at rest?", verdict: "yes"}
  - {q: "does watch respect gitignore", verdict: "yes"}
  - {q: "Can skiffle graph output Mermaid?", verdict: "yes"}
  - {q: "Are Cloud sign-ups open?", verdict: "yes"}
  - {q: "Has SK-12 been fixed?", verdict: "yes"}
  - {q: "Did Tallowbyte acquire Cachet Labs?", verdict: "yes"}
  - {q: "Is it true that Crew doesn't include single sign-on?", verdict: "yes"}
  - {q: "Was version 3.1 withdrawn?", verdict: "yes"}
  - {q: "will it work behind a proxy", verdict: "yes"}
  - {q: "Can I write the config in YAML?", verdict: "no"}
  - {q: "does it run on 32-bit linux", verdict: "no"}
  - {q: "My work laptop is locked down. Do I need admin rights to install on Windows?", verdict: "no"}
  - {q: "Does skiffle update itself in the background?", verdict: "no"}
  - {q: "Are failed tasks retried by default?", verdict: "no"}
  - {q: "Does watch work on a network drive?", verdict: "no"}
  - {q: "can skiffle graph write a PNG", verdict: "no"}
  - {q: "Do Solo users get email support?", verdict: "no"}
  - {q: "Do I have to sign a contributor agreement?", verdict: "no"}
  - {q: "Is Crew still $10 a seat?", verdict: "no"}
  - {q: "Is it true that skiffle is going closed source?", verdict: "no"}
  - {q: "Is Brandvold the lead maintainer?", verdict: "no"}
  - {q: "Did Cachet Labs buy Tallowbyte?", verdict: "no"}
  - {q: "is remote execution available", verdict: "no"}
  - {q: "Is it true that the Solo plan isn't free?", verdict: "no"}
  - {q: "Is there an Arch Linux package?", verdict: null}
  - {q: "does it have powershell completions", verdict: null}
  - {q: "Is there a ready-made setup for Jenkins?", verdict: null}
  - {q: "Does Fleet include phone support?", verdict: null}
  - {q: "Is the local cache encrypted?", verdict: null}
  - {q: "Does skiffle watch follow symlinks?", verdict: null}
  - {q: "Will 4.0 come out in 2026?", verdict: null}
  - {q: "Is there a VS Code extension?", verdict: null}
  - {q: "can i pay for crew annually", verdict: null}
  - {q: "Has my token expired?", verdict: null}
  - {q: "is my team on the Fleet plan", verdict: null}
  - {q: "Did the Fleet price go up in 2026?", verdict: null}
  - {q: "Does Vasquez work for Tallowbyte?", verdict: null}
  - {q: "Is it true that you don't offer a discount for universities?", verdict: null}
  - {q: "Are the community calls recorded?", verdict: null}
  - {q: "Has SK-9 been fixed?", verdict: null}
  - {q: "Do bees sleep?", verdict: null}
  - {q: "Will remote execution be included in Solo?", verdict: null}
