program offload
  implicit none
  integer :: i, squares(100)
  !$omp target teams distribute parallel do map(from: squares)
  do i = 1, 100
    squares(i) = i
  end do
  do concurrent (i = 1:100)
    squares(i) = squares(i)**2
  end do
  if (squares(100) == 10000) print *, "ok"
end program
