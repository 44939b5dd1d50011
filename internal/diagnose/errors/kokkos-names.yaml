version: 1
family: Kokkos
guides: [scorec-kokkos, lrz-kokkos, build-problems]
errors:
  - id: kokkos-private-header
    title: The code includes a private header of Kokkos
    match:
      - 'Including non-public Kokkos header files is not allowed'
      - 'Do not include KokkosCore_config.h directly'
    sample: 'error: static assertion failed: Including non-public Kokkos header files is not allowed.'
    cause: Since Kokkos 4, headers such as Kokkos_View.hpp may not be included directly.
    fix: Include Kokkos_Core.hpp in its place, or use a newer release of the code.
  - id: kokkos-name-missing
    title: This Kokkos does not have a name that the code uses
    rank: general
    match:
      - namespace Kokkos{~\S*} has no member
      - '{is not a member of Kokkos|in namespace Kokkos}'
      - 'error: Kokkos::{~\S+} has not been declared'
      - '{class|struct} Kokkos::{~[^\n]*} has no member'
      - 'no {type|member|template} named {~\S+} in {~(?:class |struct )?}Kokkos::'
      - 'in {class|struct} Kokkos::{~[^\n]*} does not name a'
    sample: 'main.cpp:12:11: error: ''Cuda'' is not a member of ''Kokkos'''
    cause: The backend or option that it belongs to is not switched on in this build, or its header is not included. Or the code is written for another release, and the name is newer or has been deprecated.
    fix: For a backend such as Cuda, build Kokkos with its Kokkos_ENABLE option; KokkosCore_config.h shows what is on. Otherwise include the name's header, and use the Kokkos version that the code asks for or a newer release of the code.
    explains: [compile-error, name-undeclared]
  - id: kokkos-name-removed
    title: The code uses deprecated functions of Kokkos 2
    match:
      - 'no member named {name~dimension(?:_\d)?|ptr_on_device} in {~(?:const |class )?}Kokkos::'
      - 'Kokkos::{~[^\n]*} has no member {~(?:named )?}{name~dimension(?:_\d)?|ptr_on_device}{~\b}'
    sample: "a.cpp:5:9: error: no member named 'dimension_0' in 'Kokkos::View<double *>'"
    detail: A View no longer has {name}.
    cause: Kokkos 2 deprecated it. This Kokkos is newer, or was built with deprecated code switched off.
    fix: Write extent(0) for dimension_0() and data() for ptr_on_device(), or take a newer release of the code. Otherwise build Kokkos 2 with KOKKOS_ENABLE_DEPRECATED_CODE on.
    explains: [kokkos-name-missing, compile-error, name-undeclared]
  - id: kokkos-macro-missing
    title: A macro of Kokkos is not defined
    rank: general
    match:
      - '{KOKKOS_LAMBDA|KOKKOS_CLASS_LAMBDA|KOKKOS_INLINE_FUNCTION}{ was not declared| is undefined| does not name a type}'
    sample: 'a.cpp:5:30: error: ''KOKKOS_LAMBDA'' was not declared in this scope'
    cause: Kokkos_Core.hpp is not included before this line. In Kokkos 3 with CUDA, the lambda macros also need an option, and KOKKOS_CLASS_LAMBDA needs C++17.
    fix: Include Kokkos_Core.hpp. If it is there, build Kokkos with -DKokkos_ENABLE_CUDA_LAMBDA=ON and C++17.
    explains: [compile-error, name-undeclared]
  - id: kokkos-version
    title: The project needs another version of Kokkos
    match:
      - '{error|Error}{~[^\n]*\s?[^\n]*?}{requires|require|needs} {~(?:at least )?}Kokkos {~(?:version )?(?:>= ?)?v?\d}'
      - '{error|Error}{~[^\n]*\s?[^\n]*?}Kokkos {~(?:version )?(?:>= ?)?v?\d[\d.]* (?:or \w+ )?}is required'
      - '{Unsupported Kokkos version|Kokkos version is too old|Kokkos version mismatch}'
    sample: 'error: #error "This library requires Kokkos 4.1 or later"'
    cause: The Kokkos that was found, perhaps the copy inside Trilinos or another package, is not a release that it takes.
    fix: Build the version asked for, and point Kokkos_ROOT at it in an empty build folder.
  - id: kokkos-header-gone
    title: The code includes a header of another Kokkos or Trilinos release
    match: ['{header~impl/kokkos_\w+\.hpp|kokkos_(?:defaultnode|configdefs|serialnode)\.hpp}{@header-missing}']
    sample: 'main.cpp:2:10: fatal error: impl/Kokkos_Timer.hpp: No such file or directory'
    detail: '{header} was not found.'
    cause: Such headers move or vanish between releases.
    fix: Use the version that the code asks for, or a newer release of the code. Kokkos_Core.hpp brings in most of them, Kokkos::Timer too.
    explains: [header-missing, kokkos-not-linked]
  - id: kokkos-5-names
    title: The code uses a name that Kokkos 5 has deprecated
    match:
      - 'no {type|member} named {name~hostmirror|[dh]_view} in {~[^\n]*?}Kokkos::'
      - 'Kokkos::{~[^\n]*} has no member {~(?:named )?}{name~hostmirror|[dh]_view}{~\b}'
    sample: 'a.cpp:5:9: error: no type named ''HostMirror'' in ''class Kokkos::View<double *>'''
    detail: That name is {name}.
    cause: This Kokkos has removed it, or was built with deprecated code switched off.
    fix: Write host_mirror_type for HostMirror, and view_host() and view_device() for h_view and d_view, or take a newer release of the code. Otherwise build Kokkos with Kokkos_ENABLE_DEPRECATED_CODE_4 on.
    explains: [kokkos-name-missing, compile-error, name-undeclared]
