from tabledial.cli import main

main()
