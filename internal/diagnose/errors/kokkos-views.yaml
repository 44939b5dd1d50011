version: 1
family: Kokkos
guides: [scorec-kokkos, lrz-kokkos, build-problems]
errors:
  - id: kokkos-memory-space
    title: Host code accessed a View on the GPU, or the reverse
    match:
      - 'attempt to access inaccessible memory'
    sample: 'Kokkos::View ERROR: attempt to access inaccessible memory space (label="x")'
    cause: With a GPU backend a View lives in device memory, which only kernels may touch.
    fix: Work on a copy from create_mirror_view, and move the data with deep_copy.
    explains: [cuda-device-assert]
  - id: kokkos-view-bounds
    title: A View or a range is out of bounds
    match:
      - '{View bounds error of view|Kokkos::View ERROR: out of bounds access|Kokkos::subview bounds error}'
      - Kokkos::{RangePolicy|MDRangePolicy} bounds error
      - Assertion View bounds error
      - '{DynRankView bounds error|OffsetView bounds error|DynamicView array bounds error|DynRankView Bounds Checking Error|Kokkos::Array: index >= size}'
      - '^View bounds error'
      - 'Kokkos::{RangePolicy|MDRangePolicy} bound type error'
      - 'DynamicView::resize_serial exceeded maximum size'
      - 'Kokkos::Array: negative index'
      - 'for unmanaged OffsetView: {bad range|range overflows}'
    sample: 'Kokkos::View ERROR: out of bounds access label=("x") with indices [10] but extents [10]'
    cause: Kokkos's check caught an index at or past an extent, a range that ends before it begins, or a bound that is negative or too large for its index type.
    fix: Mend the range or the size of the View that the message names. A View with no name and extent 0 was never allocated.
    explains: [cuda-device-assert]
  - id: kokkos-deep-copy
    title: deep_copy cannot copy between these Views
    match:
      - 'deep_copy{~[^\n]*}{extents of views dont match|no available copy mechanism|would require a temporary allocation}'
      - 'Cannot deep_copy bitsets of different sizes'
    sample: 'Error: Kokkos::deep_copy extents of views don''t match: a(10) b(20)'
    cause: They differ in size, or lie in different memories and differ in layout or are not contiguous.
    fix: Copy to a View from create_mirror_view, which has the same size and layout.
  - id: kokkos-deep-copy-types
    title: deep_copy got a const destination, or Views of different rank
    match:
      - 'deep_copy requires {Views of equal rank|non-const destination}'
      - 'deep_copy requires {non-const type|matching non-const}'
    sample: 'error: static assertion failed: deep_copy requires non-const destination type'
    cause: It writes to its first argument, which must have elements that are not const and as many dimensions as the second.
    fix: Put the destination first and take const out of its element type. Use subview to copy a part of a View of higher rank.
    explains: [source-check-failed]
  - id: kokkos-view-types
    title: Two Views do not have types that fit together
    match:
      - '{View assignment must have compatible|Incompatible View copy construction|Incompatible View copy assignment}'
      - trying to assign runtime dimension to non matching
      - ViewOffset assignment of Layout
      - DualView constructed with incompatible views
      - '{View assignment must have same value type|Subview construction requires compatible|Subview destination type must be compatible|ViewOffset assignment requires equal rank|are only compatible when rank <= 1|View assignment must have compat}'
    sample: 'error: static assertion failed: View assignment must have compatible spaces'
    cause: Assigning a View shares its data, so memory space, layout, rank and fixed extents have to agree. On a CPU build host and device are the same, which hides this.
    fix: Declare host copies with create_mirror_view and auto, and move data with deep_copy.
  - id: kokkos-dual-view
    title: Both sides of a DualView were changed
    match: ['Concurrent modification of host and device views']
    sample: 'Kokkos::DualView::modify_host ERROR: Concurrent modification of host and device views in DualView "x"'
    cause: One side was marked as modified while the other had changes that were not yet copied.
    fix: Call sync for a side before you modify it, or clear_sync_state if its old content does not matter.
  - id: kokkos-view-rank
    title: A View got the wrong number of extents or indices
    match:
      - 'Constructor for Kokkos{~[: ]+}View*has mismatched number of arguments'
      - Number of arguments passed to Kokkos::View() constructor must match
      - 'error: {~[^\n]*}{no match for call to (Kokkos::View<|no match for call to (const Kokkos::View<|no matching function for call to object of type Kokkos::View<|no matching function for call to object of type const Kokkos::View<}'
      - no instance of overloaded function Kokkos::View<DataType, Properties...>::operator()
      - static assertion failed**::check_operator_parens_valid_args
      - '{subview requires one argument for each|Subview mapping requires one argument for each|Number of extents is insufficient}'
      - '{shmem_size() rank_dynamic != number of arguments|subdynrankview: num of args must be|number of offsets provided to an OffsetView constructor must equal}'
      - 'for unmanaged OffsetView: {begins|ends} has bad Rank'
    sample: Constructor for Kokkos::View 'a' has mismatched number of arguments. The number of arguments = 2 neither matches the dynamic rank = 1 nor the total rank = 1
    cause: The constructor takes one extent for each * in the View's type, and an access or subview one argument for each dimension.
    fix: Mend the type or the call, as in View<double**> a("a", n, m).
    explains: [source-check-failed, call-mismatch, cuda-device-assert]
  - id: kokkos-texture
    title: A RandomAccess View cannot be bound to a texture
    match: ['{Cannot attach texture object to|Cuda const random access View using Cuda texture memory requires}']
    sample: 'Kokkos::CudaSpace ERROR: Cannot attach texture object to alloc_ptr(0x7f00a0000000) alloc_size(2400000000) max_size(1073741824)'
    cause: Old releases read such Views through a CUDA texture. The View is too large for one, at 2^27 elements or more, or Kokkos did not allocate it.
    fix: Use a newer Kokkos, build with -DKokkos_ENABLE_CUDA_LDG_INTRINSIC=ON, or drop the RandomAccess trait.
  - id: kokkos-strided
    title: A strided View is made from extents alone
    match:
      - '{Layout is not constructible from extent arguments|Layout is not extent constructible}'
      - 'shmem_size(extents...) doesnt work with LayoutStride'
    sample: 'error: static assertion failed with "Layout is not constructible from extent arguments. Use overload taking a layout object instead."'
    cause: Its layout is LayoutStride, as with the type of many subviews, and needs strides too.
    fix: Pass a Kokkos::LayoutStride object, or declare the View with LayoutLeft or LayoutRight.
    explains: [source-check-failed]
  - id: kokkos-unmanaged
    title: An unmanaged View is asked to allocate
    match: ['{View allocation constructor requires managed memory|Can only resize managed views|Can only realloc managed views}']
    sample: 'error: static assertion failed: Can only resize managed views'
    cause: A View with the Unmanaged trait only wraps memory that it is given.
    fix: Construct it from a pointer and extents, or drop the trait.
    explains: [source-check-failed]
  - id: kokkos-dual-view-space
    title: A DualView is used with a space that it does not have
    match: ['must exactly match one of the DualViews device types']
    sample: 'error: static assertion failed with "Template parameter to .sync() must exactly match one of the DualView''s device types or one of the execution or memory spaces"'
    cause: The template argument of sync, modify or view is neither side's own space, as with Serial where the host side is OpenMP.
    fix: Use sync_host and sync_device, and their twins for modify and view.
    explains: [source-check-failed]
