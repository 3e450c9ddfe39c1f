from schafkopf_tutor.cli import main

main()
