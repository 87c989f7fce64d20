# shellcheck shell=bash
# Completion for hotloop(1).
_hotloop() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words=
    COMPREPLY=()
    case $previous in
    -a | --algorithm)
        words="crc32c crc32 crc64-nvme crc64-xz pg-legacy $("$1" models | cut -d ' ' -f 1)" ;;
    -f | --format) words='hex base64 tag sfv cksum' ;;
    --backend) words=$("$1" backends) ;;
    *)
        case $COMP_CWORD:${COMP_WORDS[1]}:$current in
        1:*) words='sum check models backends bench --help --version' ;;
        *:sum:-*) words='--algorithm --format --s3-parts --recursive --jobs --backend --help' ;;
        *:check:-*) words='--algorithm --quiet --ignore-missing --jobs --backend --help' ;;
        *:bench:-*) words='--algorithm --help' ;;
        *:-*) words='--help' ;;
        esac ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _hotloop hotloop
