from keepword.cli import main

main()
