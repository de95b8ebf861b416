from rejoinder.bot.cli.main import main

main()
