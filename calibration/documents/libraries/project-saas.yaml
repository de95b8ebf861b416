documents:
  - title: Plankwise plans and billing
    text: |
      # Plans and billing

      Plankwise is a project tracker for teams that plan their work on boards. Every workspace is on one of three plans.

      | Plan | Members | Storage | Automation runs per month |
      |---|---|---|---|
      | Sprout | Up to 5 | 2 GB | 150 |
      | Crew | Up to 200 | 250 GB | 8,000 |
      | Summit | Unlimited | 3 TB | 90,000 |

      ## Sprout

      It is free forever and needs no credit card. Attachments can be up to 25 MB each. Activity history is kept for 14 days. Guests cannot be invited on this plan.

      ## Crew

      This plan adds the timeline view, time tracking and guest access. Attachments can be as large as 500 MB each. Activity history is kept for one year. Support answers by email within one business day.

      ## Summit

      You get everything in Crew, plus audit logs and a named account manager. SAML single sign-on is available only on Summit. We guarantee 99.95% uptime. Support answers within two hours, around the clock.

      ## Paying

      Paid plans start with a 21-day trial. Paying annually saves 18%. Registered charities get half off any paid plan. We accept major cards, and Summit customers may also pay by bank transfer. We bill in US dollars only. Guests never count as paid seats.

      ## Canceling

      1. Go to **Settings > Billing**.
      2. Click **End subscription** and choose a reason.
      3. Type the workspace name to confirm.

      Your workspace drops to Sprout at the end of the billing period. We do not refund partly used months.
  - title: Working with boards
    text: |
      # Working with boards

      A board holds the tasks for one project, arranged in columns. Each board can contain up to 12,000 tasks. A task has exactly one assignee, but any number of people can follow it. Subtasks nest three levels deep.

      ## Importing from a spreadsheet

      1. Save your sheet as a CSV file with a header row.
      2. Open the board menu and pick **Bring in tasks**.
      3. Match each column to a task field.
      4. Review the preview and click Finish.

      One import can hold 4,000 rows at most. Comments are not imported.

      ## Repeating tasks

      Click the loop icon next to the due date to make a task repeat daily, weekly or monthly. The next copy appears when the current one is completed.

      ## Getting a deleted task back

      1. Select **Trash** at the bottom of the sidebar.
      2. Find the task by name or by who removed it.
      3. Click Put back.

      Trash is emptied after 45 days, and nobody can recover an item after that. Archived boards are different: they stay read-only for as long as the workspace exists.

      ## Shortcuts

      | Keys | Action |
      |---|---|
      | Shift+N | Create a task |
      | Shift+M | Assign to me |
      | Ctrl+K | Search everywhere |
      | Shift+D | Toggle dark mode |
  - title: Security and your account
    text: |
      # Security

      ## Signing in

      Passwords must have at least 12 characters. After six wrong attempts, an account is locked for 15 minutes. A reset link stays valid for one hour. Invitations to a workspace expire after ten days.

      ## Two-factor authentication

      We support authenticator apps and hardware keys. Codes by SMS are not supported.

      1. Click your avatar and open **Sign-in options**.
      2. Scan the QR code with your authenticator.
      3. Enter the six-digit code and save your recovery codes.

      ## Roles

      - The owner is the only person who can delete the workspace or see invoices.
      - Admins invite and remove members.
      - Members create boards and edit tasks.
      - Guests see only the boards that are shared with them.

      ## Where your data lives

      You choose between Frankfurt and Toronto when you create a workspace. The region cannot be changed later. All data is encrypted in transit and at rest. Backups are taken every four hours. We never use customer content to train AI models. Report vulnerabilities to security@plankwise.example.
  - title: Apps
    text: |
      Plankwise works in any current browser, and there are apps for phones and computers. All of them are free to download, and changes made in one show up in the others within seconds.

      The iPhone app needs iOS 16 or later. It works offline and sends your edits when you reconnect. It also has a home screen widget that lists what is due today. You can unlock it with Face ID.

      The Android app needs Android 11 or later. It has no offline mode. You can share a photo to it from any other app to start a new task.

      The desktop app runs on Windows and macOS only. It updates itself in the background. If it opens to a blank window, choose Clear cache from the Help menu and restart it.

      Getting too many alerts? Set Quiet Hours in your profile to pause notifications overnight. The daily summary email goes out at 7 a.m. in your own time zone.
  - title: API and integrations
    text: |
      ## REST API

      Create a personal token on the [developer page](https://plankwise.example/dev) and send it in the `Authorization` header. Tokens expire after 180 days. Each token may make 300 requests per minute. Beyond that, the API returns status 429 until the minute is over. Lists come back in pages of 100 items. We do not offer a GraphQL API.

      ## Webhooks

      A webhook fires when a task is created, moved or completed. Your server has eight seconds to respond. Failed deliveries are retried five times, after which the webhook is switched off and its creator is told by email.

      ## Ready-made integrations

      The directory includes Chatterloop, Gitbarn and Sketchwell, along with dozens of others. The Gitbarn integration closes a task when a linked pull request is merged. The calendar feed is one-way, so moving an event in your calendar does not change the task.

      Only an admin or the owner can connect a new integration. Once connected, it acts with that person's permissions, so check which private boards they can see first.
news:
  - {title: "Crew pricing update", date: "2025-02-03", text: "The Crew plan goes from $8 to $9 per member per month today. It is our first price change in three years. Sprout stays free."}
  - {title: "Plankwise acquires Tickmoor", date: "2025-04-22", text: "Plankwise has acquired Tickmoor, a timesheet startup, for $31 million. Its 24 employees join our product team. Tickmoor customers need to do nothing for now."}
  - {title: "Template gallery offline", date: "2025-06-10", text: "We have taken the template gallery offline after a wave of spam submissions. Boards already made from templates are not affected."}
  - {title: "API v1 is retiring", date: "2025-07-15", text: "Version 1 of the API will be shut down on September 30, 2026. Developers should move to version 2. Existing tokens work with both versions."}
  - {title: "Template gallery is back", date: "2025-08-18", text: "The template gallery is back online with 140 reviewed templates. Every submission is now checked by a person before it appears."}
  - {title: "About the October 9 outage", date: "2025-10-10", text: "Workspaces in Frankfurt were unreachable for 94 minutes yesterday. The cause was an expired database certificate. No data was lost, and Toronto was not affected."}
  - {title: "A new chief technology officer", date: "2025-11-12", text: "Lindqvist is our new chief technology officer. She replaces Adeyemi, who has left to teach. She previously ran our infrastructure group."}
  - {title: "Reminder: API v1 is retiring", date: "2026-01-15", text: "Version 1 of the API will be shut down on September 30, 2026. Developers should move to version 2 soon. Existing tokens work with both versions."}
  - {title: "Crew price changes today", date: "2026-02-02", text: "Crew now costs $11 per member per month, up from $9. Customers who pay annually keep their old rate until renewal."}
  - {title: "The free plan is not going away", date: "2026-03-05", text: "A widely shared post claimed that Plankwise is ending the Sprout plan. That is untrue, and Sprout will remain free. Separately, we are evaluating a Sydney data region, but have not decided whether to open one."}
questions:
  - {q: "how much storage do you get on Crew", answers: ["250 GB"]}
  - {q: "How many people can be on the Sprout plan?", answers: ["Up to 5"]}
  - {q: "keyboard shortcut for dark theme", answers: ["Shift+D"]}
  - {q: "biggest file I can upload on sprout", answers: ["25 MB each"]}
  - {q: "How far back does activity history go on Crew?", answers: ["kept for one year"]}
  - {q: "how long is the trial", answers: ["21-day trial"]}
  - {q: "We're a registered nonprofit. What discount can we get?", answers: ["half off any paid plan"]}
  - {q: "which plan has SSO", answers: ["only on Summit"]}
  - {q: "How do I cancel my subscripton?", answers: ["Go to Settings > Billing", "Click End subscription"], steps: true}
  - {q: "how do i load tasks from excel", answers: ["Save your sheet as a CSV", "Bring in tasks"], steps: true}
  - {q: "I deleted a task by accident", answers: ["Select Trash at the bottom", "Click Put back"], steps: true}
  - {q: "How do I set up 2FA?", answers: ["open Sign-in options", "Scan the QR code"], steps: true}
  - {q: "how to make a recurring task", answers: ["Click the loop icon"]}
  - {q: "I typed the wrong password too many times. How long am I locked out?", answers: ["locked for 15 minutes"]}
  - {q: "Who can see invoices?", answers: ["The owner is the only person"]}
  - {q: "where is our data hosted", answers: ["Frankfurt and Toronto"]}
  - {q: "What Android version do I need?", answers: ["Android 11 or later"]}
  - {q: "desktop app is just a blank screen", answers: ["choose Clear cache"]}
  - {q: "api rate limit", answers: ["300 requests per minute"]}
  - {q: "How many times do you retry a webhook?", answers: ["retried five times"]}
  - {q: "how can I stop getting pinged at night", answers: ["Set Quiet Hours"]}
  - {q: "What's the maximum number of tasks on a board?", answers: ["12,000 tasks"]}
  - {q: "How much does Crew cost?", answers: ["$11 per member"]}
  - {q: "who is your CTO", answers: ["Lindqvist is our new"]}
  - {q: "When does API v1 stop working?", answers: ["September 30, 2026"]}
  - {q: "what caused the october outage", answers: ["expired database certificate"]}
  - {q: "How long was Frankfurt down?", answers: ["94 minutes"]}
  - {q: "Which company did Plankwise buy?", answers: ["has acquired Tickmoor"]}
  - {q: "how many templates are in the gallery", answers: ["140 reviewed templates"]}
  - {q: "What was the purchase price for Tickmoor?", answers: ["$31 million"]}
  - {q: "How much does Summit cost?", answers: []}
  - {q: "what's the uptime guarantee on Crew", answers: []}
  - {q: "How quickly does support answer on Sprout?", answers: []}
  - {q: "how much storage is on the Agency plan", answers: []}
  - {q: "How do I export a board to PDF?", answers: []}
  - {q: "how do I turn off two-factor authentication", answers: []}
  - {q: "What's the student discount?", answers: []}
  - {q: "shortcut to duplicate a task", answers: []}
  - {q: "Which macOS version does the desktop app need?", answers: []}
  - {q: "How long are backups kept?", answers: []}
  - {q: "how long are audit logs retained", answers: []}
  - {q: "what does status 403 mean in the API", answers: []}
  - {q: "Who is the chief financial officer?", answers: []}
  - {q: "When will API v2 be shut down?", answers: []}
  - {q: "What caused the Toronto outage in December?", answers: []}
  - {q: "We work with a lot of clients. How many guests can we have on Crew?", answers: []}
  - {q: "who founded Tickmoor", answers: []}
  - {q: "How many columns can a board have?", answers: []}
  - {q: "what time is the weekly report email sent", answers: []}
  - {q: "When is my next invoice due?", answers: []}
  - {q: "how much storage have we used so far", answers: []}
  - {q: "Which tasks are assigned to me today?", answers: []}
  - {q: "how long do you boil an egg", answers: []}
  - {q: "What's the tallest mountain in Africa?", answers: []}
  - {q: "write me a limerick about geese", answers: []}
verdicts:
  - {q: "Is there a free plan?", verdict: "yes"}
  - {q: "does crew have time tracking", verdict: "yes"}
  - {q: "Can Summit customers pay by bank transfer?", verdict: "yes"}
  - {q: "I travel a lot. Does the iPhone app work without internet?", verdict: "yes"}
  - {q: "Is data encrypted at rest?", verdict: "yes"}
  - {q: "can i use a hardware key for 2fa", verdict: "yes"}
  - {q: "Do you integrate with Gitbarn?", verdict: "yes"}
  - {q: "Is it true that you don't train AI on our content?", verdict: "yes"}
  - {q: "Is it cheaper to pay yearly?", verdict: "yes"}
  - {q: "Can admins remove people?", verdict: "yes"}
  - {q: "Do API tokens expire?", verdict: "yes"}
  - {q: "is there a dark mode", verdict: "yes"}
  - {q: "Is the template gallery available again?", verdict: "yes"}
  - {q: "Did Plankwise buy Tickmoor?", verdict: "yes"}
  - {q: "Will my existing token work with API v2?", verdict: "yes"}
  - {q: "Has Adeyemi left?", verdict: "yes"}
  - {q: "Is it true that comments don't come across in a CSV import?", verdict: "yes"}
  - {q: "Does Crew include SAML single sign-on?", verdict: "no"}
  - {q: "can I invite guests on sprout", verdict: "no"}
  - {q: "Can we be billed in euros?", verdict: "no"}
  - {q: "Can a task have two assignees?", verdict: "no"}
  - {q: "can i get 2fa codes by text message", verdict: "no"}
  - {q: "Does the Android app work offline?", verdict: "no"}
  - {q: "Is there a Linux desktop app?", verdict: "no"}
  - {q: "We picked Toronto by mistake. Can we change the region?", verdict: "no"}
  - {q: "Is the trial 30 days long?", verdict: "no"}
  - {q: "Is Crew still $9 a month for new customers?", verdict: "no"}
  - {q: "Did Tickmoor acquire Plankwise?", verdict: "no"}
  - {q: "Is it true that you're ending the Sprout plan?", verdict: "no"}
  - {q: "Was any data lost in the October outage?", verdict: "no"}
  - {q: "Is Adeyemi the chief technology officer?", verdict: "no"}
  - {q: "Is it true that you don't have an iPhone app?", verdict: "no"}
  - {q: "Does the Android app have a home screen widget?", verdict: null}
  - {q: "Do you take PayPal?", verdict: null}
  - {q: "Do you integrate with Ledgerfox?", verdict: null}
  - {q: "Will you open a Sydney region?", verdict: null}
  - {q: "is plankwise SOC 2 certified", verdict: null}
  - {q: "Does the desktop app work offline?", verdict: null}
  - {q: "Did my last payment go through?", verdict: null}
  - {q: "Is our workspace hosted in Frankfurt?", verdict: null}
  - {q: "Do universities get a discount?", verdict: null}
  - {q: "Can I pause my subscription?", verdict: null}
  - {q: "Did the price of Summit go up in 2026?", verdict: null}
  - {q: "is the interface available in Spanish", verdict: null}
  - {q: "Can guests leave comments?", verdict: null}
  - {q: "Is it true that you don't offer phone support?", verdict: null}
  - {q: "Was there an outage in 2024?", verdict: null}
  - {q: "Can one task depend on another?", verdict: null}
  - {q: "Is Lindqvist one of the founders?", verdict: null}
  - {q: "Do penguins have knees?", verdict: null}
