from tapa_cli.main import main

main()
