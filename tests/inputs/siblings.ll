define void @work(i32 %a, i32 %b, ptr %out) {
start:
  br label %again
again:
  %sum = add i32 %a, 7
  %product = mul i32 %sum, %b
  %quotient = udiv i32 %product, %b
  store i32 %quotient, ptr %out
  fence seq_cst
  %more = icmp ult i32 %quotient, 9
  br i1 %more, label %again, label %done
done:
  ret void
}
