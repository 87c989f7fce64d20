# The command when it is interrupted, and on systems that misbehave.
group_needs("an optimized command" TARGET hotloop_cli AND NOT slow_build)
command_tests(cli/interrupted cli/systems)
